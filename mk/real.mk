# The real rows of `make bench`: unmodified libraries from Debian's packages, under the drivers of
# bench/real. doc/benchmarks.md describes them.

BENCH_EXTRAS += real

# Where the libraries are unpacked.
REAL_DIR ?= $(BENCH_DIR)/packages
# A table for each of these options.
OPTIMIZE ?= -O2

real_out := $(BENCH_DIR)/real
real_sources := $(foreach set,libraries held-out reduced,$(sort $(foreach name,$(or $(KERNEL),*), \
  $(wildcard $(addprefix bench/real/$(set)/$(name),.c .cc)))))

# A program's packages and options go by its name or by that name's first word.
real_packages.blake3 := librust-blake3-dev
real_flags.blake3 = -I$(wildcard $(REAL_DIR)/librust-blake3-dev/usr/share/cargo/registry/*/c)
real_packages.fftw := fftw3
real_flags.fftw := -I$(REAL_DIR)/fftw3
real_packages.graphene := libgraphene-1.0-dev
real_flags.graphene = $(addprefix -I,$(wildcard $(addprefix $(REAL_DIR)/libgraphene-1.0-dev/usr/, \
  include/graphene-1.0 lib/*/graphene-1.0/include)))
real_packages.minimap2 := minimap2
real_flags.minimap2 := -I$(REAL_DIR)/minimap2
real_packages.skia := webkit2gtk
real_flags.skia := -I$(REAL_DIR)/webkit2gtk/Source/ThirdParty/skia
real_packages.skcms := webkit2gtk libgs-common
real_flags.skcms := $(real_flags.skia)/modules/skcms \
  -DPROFILES='"$(abspath $(REAL_DIR))/libgs-common/usr/share/color/icc/ghostscript/"'
real_packages.stb := libstb-dev
real_flags.stb := -I$(REAL_DIR)/libstb-dev/usr/include
real_packages.volk := libvolk2-dev
real_flags.volk := -isystem $(REAL_DIR)/libvolk2-dev/usr/include -I$(real_out)
real_packages.webp := libwebp
real_flags.webp := -I$(REAL_DIR)/libwebp
real_flags.cast-loop-O3 := -O3

# Intrinsics are timed only at a level that lacks them.
real_levels.blake3-avx2 := x86-64
real_levels.blake3-avx512 := x86-64-v3
real_levels.volk-avx := x86-64
real_levels.skcms := x86-64 x86-64-v3 x86-64-v4
real_levels.skia-rp := x86-64 x86-64-v3 x86-64-v4

# The programs with a path that only Clang takes.
real_two_paths := skcms skia-rp skia-vx

# Of the source file $(1): its program's name, its entry in the table $(2), and its builds.
real_name = $(basename $(notdir $(1)))
real_entry = $(or $(real_$(2).$(real_name)),$(real_$(2).$(firstword $(subst -, ,$(real_name)))))
real_builds = stock plugin $(bench_clang) \
  $(if $(and $(bench_clang),$(filter $(real_two_paths),$(real_name))),same-path)

# Clang would convert between vectors of floats and of integers, which makes overloads ambiguous.
bench_cc.same-path = $(bench_cc.clang) -flax-vector-conversions=integer \
  -include bench/real/shim/same-path.h -DGCC_HAS_MUSTTAIL=$$( \
  echo '__has_cpp_attribute(clang::musttail)' | $(TARGET_GCC) -E -P -x c++ - | tr -d '\n')
REAL_CFLAGS := -ffp-contract=off -w -Wno-psabi -DNDEBUG -fPIC -fvisibility=hidden \
  -ffunction-sections -fdata-sections -Ibench/real/shim -idirafter /usr/include

# $(1) is a source file, $(2) a level, $(3) an option and $(4) a build. The drivers take only parts
# of a library, so the linker drops the functions that call the rest.
real_stem = $(2)/$(3)/$(basename $(1:bench/real/%=%))/$(4)
define real_rule
real_objects += $(real_stem).so
$(real_out)/$(real_stem).so: $(1) $(bench_needs.$(4)) $(wildcard bench/real/*.h bench/real/*/*.h) \
    $(patsubst %,$(REAL_DIR)/%.stamp,$(call real_entry,$(1),packages)) \
    $(filter $(real_out)/volk-%,$(real_out)/$(real_name)-jobs.h) | bench-real-tools
	@mkdir -p $$(@D)
	@echo "compiling $(real_name) for $(2) $(3): $(4)"
	@bench/real/time-compiler $$(@:.so=.seconds) $$(bench_cc.$(4)) $(3) -march=$(2) $(REAL_CFLAGS) \
	  $(if $(filter %.cc,$(1)),-std=c++17) $$(call real_entry,$(1),flags) -S -o $$(@:.so=.s) $(1)
	@$$(bench_cc.$(if $(filter stock plugin,$(4)),stock,clang)) -shared -Wl,--gc-sections -o $$@ \
	  $$(@:.so=.s) -lm $(if $(filter %.cc,$(1)),-lstdc++)
endef
real_objects :=
$(foreach level,$(bench_levels),$(foreach option,$(OPTIMIZE),$(foreach source,$(real_sources), \
  $(if $(filter $(level),$(or $(call real_entry,$(source),levels),x86-64 x86-64-v3)), \
    $(foreach build,$(call real_builds,$(source)), \
      $(eval $(call real_rule,$(source),$(level),$(option),$(build))))))))

$(REAL_DIR)/%.stamp: | bench-real-tools
	@bench/real/fetch $(REAL_DIR) binary $*
	@touch $@

# One at a time, since they share apt's lists.
real_fetch_source = mkdir -p $(REAL_DIR) && flock $(REAL_DIR) bench/real/fetch $(REAL_DIR) source

$(REAL_DIR)/libwebp.stamp $(REAL_DIR)/minimap2.stamp: $(REAL_DIR)/%.stamp: | bench-real-tools
	@$(real_fetch_source) $*
	@touch $@

$(REAL_DIR)/webkit2gtk.stamp: | bench-real-tools
	@$(real_fetch_source) webkit2gtk '*/Source/ThirdParty/skia/*'
	@touch $@

$(REAL_DIR)/fftw3.stamp: | bench-real-tools
	@$(real_fetch_source) fftw3
	@cd $(REAL_DIR)/fftw3 && ./configure -q --enable-single --enable-generic-simd128 \
	  --enable-generic-simd256 --disable-fortran
	@touch $@

$(real_out)/volk-%-jobs.h: bench/real/volk.awk $(REAL_DIR)/libvolk2-dev.stamp
	@mkdir -p $(@D)
	@awk -v family=$* -f $< $(REAL_DIR)/libvolk2-dev/usr/include/volk/volk_[0-9]*.h >$@

$(real_out)/runner: bench/real/runner.c bench/real/job.h bench/bench.h
	@mkdir -p $(@D)
	@$(CC) -O2 -o $@ $< -ldl -lm

.PHONY: bench-real bench-real-tools
bench-real-tools:
	@scripts/require apt-get:apt xz:xz-utils /usr/include/simde:libsimde-dev

bench-real: $(addprefix $(real_out)/,runner $(real_objects))
	@$(if $(real_objects),,echo "lanewise: no real program matches KERNEL and LEVEL" >&2; exit 1)
	@$(if $(bench_clang),,echo "No Clang columns: install the package $(CLANG)")
	@CC='$(CC)' bench/real/measure $(real_out) $(ROUNDS) $(real_objects) >$(real_out)/samples
	@awk -v results=$(real_out)/results.tsv -f bench/real/report.awk $(real_out)/samples
	@echo "Results: $(real_out)/results.tsv"
