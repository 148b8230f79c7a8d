# `make check`: the DejaGnu suite. doc/testing.md describes it.

# Subjects, folders or files under testsuite/; shell patterns work.
TESTS ?=
# A file of testsuite/boards.
BOARD ?= $(firstword $(subst -, ,$(shell $(TARGET_GCC) -dumpmachine)))
# The longest option loop that any test gets: full, short or none.
LOOP ?= full
# The sources that need no IR, which the unit tests link with.
UNIT_SOURCES ?= passes/analysis/lane_set.c passes/analysis/selector.c
# A command to run the compiler proper under, in the syntax of GCC's -wrapper.
COMPILER_WRAPPER ?=
# With `yes`, AVX-512 programs run under Bochs even if this CPU could run them.
EMULATE_AVX512 ?= no
# Passes of the plugin that do nothing in this run, to see which tests notice.
PASSES_OFF ?=
CHECK_DIR ?= $(BUILD)/check

# TARGET_GCC, for use from any directory.
TARGET_GCC_COMMAND = $(if $(findstring /,$(TARGET_GCC)),$(abspath $(TARGET_GCC)),$(TARGET_GCC))

# Every worker walks the whole suite and claims what no other has, so any -j keeps all of them busy.
CHECK_WORKERS := $(addprefix check-worker-,$(shell seq $$(nproc)))

.PHONY: check check-start $(CHECK_WORKERS)

check: $(CHECK_WORKERS)
	@scripts/summarize-tests $(CHECK_WORKERS:check-%=$(CHECK_DIR)/%)

BOCHS_LOADER := $(BUILD)/bochs-loader.rom

# It leaves the vector registers alone, since they hold the program's values.
$(BOCHS_LOADER): $(wildcard tools/bochs/*.[chS]) tools/bochs/rom.ld
	@mkdir -p $(@D)
	$(TARGET_GCC) -std=c11 -O1 -Wall -Wextra $(WERROR) -ffreestanding -mgeneral-regs-only -fno-pie \
	  -fno-stack-protector -fcf-protection=none -nostdlib -static -Wl,--build-id=none \
	  -T tools/bochs/rom.ld -o $@ $(filter %.c %.S,$^)

PASSES_OFF_PLUGIN := $(BUILD)/passes_off.so

$(PASSES_OFF_PLUGIN): testsuite/lib/passes_off.cc $(BUILD)/compiler
	$(CXX) $(OWN_CXXFLAGS) -fvisibility=default -shared -o $@ $<

passes_off_flags = $(if $(PASSES_OFF),-fplugin=$(abspath $(PASSES_OFF_PLUGIN))) \
  $(addprefix -fplugin-arg-passes_off-,$(PASSES_OFF))

check-start: $(PLUGIN) $(if $(filter x86_64,$(BOARD)),$(BOCHS_LOADER)) \
  $(if $(PASSES_OFF),$(PASSES_OFF_PLUGIN))
	@scripts/require runtest:dejagnu
	@rm -rf $(CHECK_DIR)
	@mkdir -p $(CHECK_DIR)/claims

# runtest's exit status misses most faults, so the summary decides.
$(CHECK_WORKERS): check-%: check-start
	@mkdir $(CHECK_DIR)/$*
	@cd $(CHECK_DIR)/$* && env -u MAKEFLAGS -u MAKELEVEL LC_ALL=C \
	  DEJAGNU='$(CURDIR)/testsuite/config/site.exp' runtest --tool lanewise \
	  --srcdir '$(CURDIR)/testsuite' --target_board=$(BOARD) \
	  --target=$$($(TARGET_GCC) -dumpmachine) \
	  TARGET_GCC='$(TARGET_GCC_COMMAND)' \
	  PLUGIN='$(abspath $(PLUGIN))' HOST_CC='$(CC)' TESTS='$(TESTS)' LOOP='$(LOOP)' \
	  BOCHS_LOADER='$(abspath $(BOCHS_LOADER))' EMULATE_AVX512='$(EMULATE_AVX512)' \
	  PASSES_OFF_FLAGS='$(passes_off_flags)' \
	  UNIT_SOURCES='$(UNIT_SOURCES)' COMPILER_WRAPPER='$(COMPILER_WRAPPER)' run.exp 2>&1 </dev/null | \
	  tee console | sed -un 's/^Testing: /testing /p'
