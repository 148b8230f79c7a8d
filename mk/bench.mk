# `make bench`: builds the kernels of bench with each compiler, times them and prints a
# table. doc/benchmarks.md describes it.

# Folders of bench. Each kernel links with driver.c.
BENCH_GROUPS := wide simde masked loops libraries
# Further reports. Another file of mk/ adds NAME here and defines the target bench-NAME.
BENCH_EXTRAS += aarch64 cost

GROUP ?= $(BENCH_GROUPS) $(if $(KERNEL),$(if $(real_objects),real),$(BENCH_EXTRAS))
KERNEL ?=
LEVEL ?= x86-64 v3 v4
# More options for the plugin's builds; KEY=VALUE stands for a plugin argument.
FLAGS ?=
ROUNDS ?= 5
CLANG ?= clang-22
BENCH_DIR ?= $(BUILD)/bench
BENCH_CFLAGS := -O2 -ffp-contract=off -Wno-psabi -isystem /usr/include/eigen3 -idirafter /usr/include

bench_sources := $(sort $(foreach group,$(filter $(BENCH_GROUPS),$(GROUP)), \
  $(foreach kernel,$(or $(KERNEL),*),$(wildcard $(addprefix bench/$(group)/$(kernel),.c .cc)))))
bench_kernels := $(basename $(bench_sources:bench/%=%))
bench_headers := $(wildcard bench/*.h bench/*/*.h)
bench_levels := $(patsubst v%,x86-64-v%,$(LEVEL))
bench_clang := $(if $(shell command -v $(CLANG)),clang)
bench_flags := $(foreach flag,$(FLAGS),$(if $(filter -%,$(flag)),,-fplugin-arg-lanewise-)$(flag))

# Each build's compiler, and what makes its programs stale. Without -mno-stv, GCC would move some
# of the scalar build's integer arithmetic back into vector registers.
bench_cc.stock = $(TARGET_GCC)
bench_cc.clang = $(CLANG) --target=$$($(TARGET_GCC) -dumpmachine | sed s/conda-//)
bench_cc.plugin = $(TARGET_GCC) -fplugin=$(PLUGIN) $(bench_flags)
bench_cc.scalar = $(TARGET_GCC) -fplugin=$(PLUGIN) -fplugin-arg-lanewise-split=scalar -mno-stv
# The rival of a masked loop is the plain loop that it replaced.
bench_rival.stock.loops := -DPLAIN -O3
bench_needs.stock := $(BUILD)/compiler
bench_needs.plugin := $(PLUGIN) $(BENCH_DIR)/flags
bench_needs.scalar := $(PLUGIN)

# $(1) is a level and $(2) a build. The assembly stays beside each program, for reading.
define bench_rules
$(BENCH_DIR)/$(1)/$(2)/%.s: bench/%.c $(bench_headers) $(bench_needs.$(2))
	@mkdir -p $$(@D)
	@echo "compiling $$* for $(1): $(2)"
	@$$(bench_cc.$(2)) $(BENCH_CFLAGS) $$(bench_rival.$(2).$$(*D)) -march=$(1) -S -o $$@ $$<
$(BENCH_DIR)/$(1)/$(2)/%.s: bench/%.cc $(bench_headers) $(bench_needs.$(2))
	@mkdir -p $$(@D)
	@echo "compiling $$* for $(1): $(2)"
	@$$(bench_cc.$(2)) $(BENCH_CFLAGS) -std=c++17 -march=$(1) -S -o $$@ $$<
$(BENCH_DIR)/$(1)/$(2)/%.exe: $(BENCH_DIR)/$(1)/$(2)/%.s $(BENCH_DIR)/driver.o
	@$$(bench_cc.$(if $(filter clang,$(2)),clang,stock)) -march=$(1) -o $$@ $$^ -lm \
	  $$(if $$(wildcard bench/$$*.cc),-lstdc++)
.PRECIOUS: $(BENCH_DIR)/$(1)/$(2)/%.s
endef
$(foreach level,$(bench_levels),$(foreach build,stock plugin scalar clang, \
  $(eval $(call bench_rules,$(level),$(build)))))

$(BENCH_DIR)/driver.o: bench/driver.c $(bench_headers) $(BUILD)/compiler
	@mkdir -p $(@D)
	@$(TARGET_GCC) -O2 -c -o $@ $<

$(BENCH_DIR)/flags: FORCE
	@mkdir -p $(@D)
	@echo '$(bench_flags)' | cmp -s - $@ || echo '$(bench_flags)' >$@

# SCALAR= leaves out the split=scalar builds, for a quicker tuning loop.
SCALAR ?= scalar
bench_builds := stock plugin $(bench_clang) $(SCALAR)
bench_programs := $(foreach level,$(bench_levels),$(foreach build,$(bench_builds), \
  $(bench_kernels:%=$(BENCH_DIR)/$(level)/$(build)/%.exe)))

.PHONY: bench bench-headers bench-times bench-chart bench-aarch64 bench-cost

# One report at a time, so that nothing else runs during a measurement.
bench:
	@for part in $(if $(bench_kernels),times) $(filter $(BENCH_EXTRAS),$(GROUP)); do \
	  $(MAKE) --no-print-directory bench-$$part || status=1; ran=1; \
	done; \
	[ "$$ran" ] || { echo "lanewise: no benchmark matches GROUP and KERNEL" >&2; exit 1; }; \
	exit $${status:-0}

$(bench_programs:.exe=.s): | bench-headers
bench-headers:
	@scripts/require $(if $(filter simde/%,$(bench_kernels)),/usr/include/simde:libsimde-dev) \
	  $(if $(filter libraries/%,$(bench_kernels)), \
	    /usr/include/eigen3:libeigen3-dev /usr/include/xxhash.h:libxxhash-dev)

bench-times: $(bench_programs)
	@$(if $(bench_clang),,echo "No Clang column: install the package $(CLANG)")
	@CC='$(CC)' EMULATOR='$(EMULATOR)' bench/measure $(BENCH_DIR) $(ROUNDS) \
	  '$(bench_levels)' '$(bench_builds)' $(bench_kernels) >$(BENCH_DIR)/samples.tsv
	@awk -v results=$(BENCH_DIR)/results.tsv -f bench/report.awk $(BENCH_DIR)/samples.tsv
	@echo "Results: $(BENCH_DIR)/results.tsv"
	@if grep -qw ns $(BENCH_DIR)/results.tsv && scripts/require gnuplot:gnuplot-nox; then \
	  gnuplot -c bench/chart.gnuplot $(BENCH_DIR)/results.tsv $(BENCH_DIR)/chart.svg && \
	  echo "Chart: $(BENCH_DIR)/chart.svg"; fi

# Puts the last run's chart into the manual.
bench-chart:
	cp $(BENCH_DIR)/chart.svg doc/performance.svg

# Skipped, naming the package, where the cross tools are missing.
bench-aarch64:
	@if scripts/require aarch64-linux-gnu-gcc:gcc-aarch64-linux-gnu qemu-aarch64:qemu-user && \
	  scripts/check-build-tools aarch64-linux-gnu-gcc '$(CXX)'; then \
	  $(MAKE) -s bench-times TARGET_GCC=aarch64-linux-gnu-gcc BUILD=$(BUILD)/matrix/aarch64 \
	    GROUP='wide simde masked' LEVEL=armv8-a SCALAR= \
	    EMULATOR='qemu-aarch64 -L /usr/aarch64-linux-gnu'; fi

$(BENCH_DIR)/cost/meter.so: bench/cost/meter.cc $(BUILD)/compiler
	@mkdir -p $(@D)
	@$(CXX) $(OWN_CXXFLAGS) -fvisibility=default -shared -o $@ $<

# The sources that the unit tests cover serve as ordinary code without vectors.
bench-cost: $(PLUGIN) $(BENCH_DIR)/cost/meter.so
	@if scripts/require valgrind:valgrind /usr/include/simde:libsimde-dev; then \
	  bench/cost/measure $(abspath $(BENCH_DIR))/cost \
	    $(TARGET_GCC_COMMAND) $(abspath $(PLUGIN)) $(ROUNDS) $(UNIT_SOURCES); fi
