# The `intrinsics` part of `make bench`: each of SIMDe's functions alone, from the installed headers.

BENCH_EXTRAS += intrinsics

# A regular expression for the functions' names, less `simde_`.
FUNCTIONS ?= .
INTRINSICS_LEVEL ?= x86-64
intrinsics_dir := $(BENCH_DIR)/$(INTRINSICS_LEVEL)/intrinsics
intrinsics_headers := $(wildcard bench/intrinsics/*.h)
intrinsics_flags := $(BENCH_CFLAGS) -march=$(INTRINSICS_LEVEL) -w -Ibench/intrinsics -fPIC \
  -falign-functions=64

# Stock GCC and Clang build all functions once, and the plugin those that are asked for.
$(intrinsics_dir)/all.c $(intrinsics_dir)/wanted.c: $(intrinsics_dir)/%.c: FORCE
	@scripts/require /usr/include/simde:libsimde-dev $(CLANG):clang-22
	@mkdir -p $(@D)
	@$(TARGET_GCC) $(intrinsics_flags) -E bench/intrinsics/headers.h | \
	  awk -v wanted='$(if $(filter all,$*),.,$(FUNCTIONS))' -f bench/intrinsics/wrap.awk >$@.new
	@if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi

$(intrinsics_dir)/stock.s $(intrinsics_dir)/clang.s: $(intrinsics_dir)/all.c
$(intrinsics_dir)/plugin.s: $(intrinsics_dir)/wanted.c $(bench_needs.plugin)
$(intrinsics_dir)/%.s: $(intrinsics_headers)
	@echo "compiling SIMDe's functions for $(INTRINSICS_LEVEL): $*"
	@$(bench_cc.$*) $(intrinsics_flags) -S -o $@ $(filter %.c,$^)

$(intrinsics_dir)/%.so: $(intrinsics_dir)/%.s
	@$(bench_cc.$(if $(filter clang,$*),clang,stock)) -shared -o $@ $< -lm

$(intrinsics_dir)/main: bench/intrinsics/main.c $(intrinsics_headers) $(bench_headers)
	@$(CC) -O2 -o $@ $< -ldl

.PHONY: bench-intrinsics
bench-intrinsics: $(addprefix $(intrinsics_dir)/,stock.so plugin.so clang.so main)
	@sed -n 's/^TIMED(\([^,]*\),.*/\1/p' $(intrinsics_dir)/wanted.c | \
	  $(intrinsics_dir)/main $(filter %.so,$^) >$(intrinsics_dir)/results.tsv
	@sort -k5,5gr $(intrinsics_dir)/results.tsv | awk -F '\t' -f bench/intrinsics/report.awk
	@echo "Results: $(intrinsics_dir)/results.tsv"
