# `make check`: the DejaGnu suite. doc/testing.md describes it.

# Subjects, folders or files under testsuite/; shell patterns work.
TESTS ?=
# A file of testsuite/boards.
BOARD ?= $(firstword $(subst -, ,$(shell $(TARGET_GCC) -dumpmachine)))
# The longest option loop that any test gets: full, short or none.
LOOP ?= full
# The sources that need no IR, which the unit tests link with.
UNIT_SOURCES ?= passes/mask/lane_set.c passes/mask/selector.c
# A command to run the compiler proper under, in the syntax of GCC's -wrapper.
COMPILER_WRAPPER ?=
CHECK_DIR ?= $(BUILD)/check

# TARGET_GCC, for use from any directory.
TARGET_GCC_COMMAND = $(if $(findstring /,$(TARGET_GCC)),$(abspath $(TARGET_GCC)),$(TARGET_GCC))

# Every worker walks the whole suite and claims what no other has, so any -j keeps all of them busy.
CHECK_WORKERS := $(addprefix check-worker-,$(shell seq $$(nproc)))

.PHONY: check check-start $(CHECK_WORKERS)

check: $(CHECK_WORKERS)
	@scripts/summarize-tests $(CHECK_WORKERS:check-%=$(CHECK_DIR)/%)

check-start: $(PLUGIN)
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
	  UNIT_SOURCES='$(UNIT_SOURCES)' COMPILER_WRAPPER='$(COMPILER_WRAPPER)' run.exp 2>&1 </dev/null | \
	  tee console | sed -un 's/^Testing: /testing /p'
