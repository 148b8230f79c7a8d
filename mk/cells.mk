# The cells rows of `make bench`: functions of one cell as kernels and as `omp simd` loops, beside
# ISPC and Clang. A rival that is not installed has no column.

BENCH_EXTRAS += cells

ISPC ?= ispc
CELLS ?= $(basename $(notdir $(wildcard bench/cells/*.c)))

cells_ispc.x86-64 := sse2-i32x4 sse2-i32x8
cells_ispc.x86-64-v3 := avx2-i32x8 avx2-i32x16
cells_ispc.x86-64-v4 := avx512skx-i32x8 avx512skx-i32x16
cells_builds = kernel off simd simd-off $(bench_clang) \
  $(if $(shell command -v $(ISPC)),$(addprefix ispc-,$(cells_ispc.$(1))))
cells_programs = $(foreach cell,$(CELLS),$(foreach build,$(call cells_builds,$(1)), \
  $(BENCH_DIR)/$(1)/cells/$(cell).$(build)))

cells_cc.kernel = $(bench_cc.plugin) $(BENCH_CFLAGS) -Iinclude
cells_cc.off = $(cells_cc.kernel) -fplugin-arg-lanewise-widen=off
cells_cc.simd = $(cells_cc.kernel) -DOMP_SIMD -fopenmp-simd
cells_cc.simd-off = $(cells_cc.off) -DOMP_SIMD -fopenmp-simd
cells_cc.clang = $(bench_cc.clang) $(BENCH_CFLAGS) -O3 -fno-math-errno
cells_needs := bench/cells/cells.h bench/cells/run.h $(BENCH_DIR)/driver.o

# $(1) is a level, and $(2) a build or one of ISPC's targets.
define cells_rule
$(BENCH_DIR)/$(1)/cells/%.$(2): bench/cells/%.c $(cells_needs) \
    $(if $(filter clang,$(2)),,$(bench_needs.plugin))
	@mkdir -p $$(@D)
	@$$(cells_cc.$(2)) -march=$(1) -o $$@ $$< $(BENCH_DIR)/driver.o -lm
endef
define cells_ispc_rule
$(BENCH_DIR)/$(1)/cells/%.ispc-$(2): bench/cells/%.c $(cells_needs)
	@mkdir -p $$(@D)
	@$(ISPC) -O2 --pic --woff --opt=disable-fma --target=$(2) -o $$@.o $$<
	@$(TARGET_GCC) $(BENCH_CFLAGS) -DWITH_ISPC -o $$@ $$< $$@.o $(BENCH_DIR)/driver.o -lm
endef
$(foreach level,$(patsubst v%,x86-64-v%,$(LEVEL)), \
  $(foreach build,kernel off simd simd-off clang,$(eval $(call cells_rule,$(level),$(build)))) \
  $(foreach target,$(cells_ispc.$(level)),$(eval $(call cells_ispc_rule,$(level),$(target)))))

.PHONY: bench-cells
bench-cells:
	@$(if $(shell command -v $(ISPC)),,echo "No ISPC column: install conda-forge's ispc, or set ISPC")
	@set -e; $(foreach level,$(bench_levels), \
	  $(MAKE) -s $(call cells_programs,$(level)); \
	  CC='$(CC)' bench/cells/measure $(level) $(ROUNDS) $(call cells_programs,$(level));)
