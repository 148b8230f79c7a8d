# `make lint`: format, static analysis and warnings. Only what changed is analysed again.

CLANG_FORMAT ?= clang-format-14
CLANG_TIDY ?= clang-tidy-14
LINT_DIR := $(BUILD)/lint

lint_folders := $(wildcard plugin passes include testsuite bench tools doc)
# A file that expects an error is wrong on purpose, and ties directives to its lines.
lint_files := $(sort $(shell find $(lint_folders) \( -name '*.[ch]' -o -name '*.cc' \) \
  -exec grep -LE 'dg-error|wrong on purpose' {} +))
lint_headers := $(filter %.h,$(lint_files))
# These drivers include libraries that only `make bench` downloads, so clang-tidy cannot read them.
lint_format_only := bench/real/libraries/% bench/real/held-out/%
# GCC's headers take most of a C++ file's time, so each of these folders is read as one file.
lint_unified := plugin/ir plugin/workarounds
lint_stamps := $(lint_unified:%=$(LINT_DIR)/%/unified.ok) $(patsubst %,$(LINT_DIR)/%.ok, \
  $(filter-out %.h $(lint_format_only) $(addsuffix /%.cc,$(lint_unified)),$(lint_files)))

# Tests and examples use builtins that only GCC and the plugin have.
tidy_flags = -I. -Iinclude -Itestsuite -isystem /usr/include/eigen3 -march=x86-64-v4 -w \
  -include testsuite/lib/tidy.h $(if $(filter %.cc,$<),-std=gnu++17)
$(C_SOURCES:%=$(LINT_DIR)/%.ok): tidy_flags = $(OWN_CFLAGS)
$(patsubst %,$(LINT_DIR)/%.ok,$(CXX_SOURCES) bench/cost/meter.cc): \
  tidy_flags = $(OWN_CXXFLAGS)
$(LINT_DIR)/testsuite/builtins/%.ok: tidy_flags += '-D__has_builtin(name)=1'
$(patsubst %,$(LINT_DIR)/testsuite/regress/%.c.ok,half-pair-widened infinite-halves pair-from-halves \
  pushed-half signed-lane-choice): \
  tidy_flags += -mavx512fp16
# Clang 14 has no modules, and no stand-in has the types and the constants that these tests are about.
$(patsubst %,$(LINT_DIR)/testsuite/builtins/%.ok,elements.cc elementwise-own.c elementwise-own.cc \
  elementwise-templates.cc elementwise-types.c inputs/masked-importer.cc inputs/masked-module.cc): \
  private CLANG_TIDY = true

.PHONY: lint lint-tools lint-format lint-tidy lint-shell lint-warnings format

lint: lint-format lint-shell lint-warnings lint-tidy
	@echo "lint: no findings"

lint-tools:
	@scripts/require $(CLANG_FORMAT):clang-format-14 $(CLANG_TIDY):clang-tidy-14 shellcheck:shellcheck

lint-format: lint-tools
	@$(CLANG_FORMAT) --dry-run --Werror $(lint_files)

format: lint-tools
	@$(CLANG_FORMAT) -i $(lint_files)

lint-shell: lint-tools
	@grep -rlE '^#!.*\b(ba)?sh$$' $(wildcard .ci debian scripts) $(lint_folders) | xargs shellcheck

# With optimization, since some warnings need it.
lint-warnings:
	@$(MAKE) -s BUILD=$(LINT_DIR)/werror WERROR=-Werror CFLAGS=-O2 CXXFLAGS=-O1

lint-tidy: $(lint_stamps)

$(LINT_DIR)/%.ok: % $(lint_headers) .clang-tidy testsuite/.clang-tidy | lint-tools
	@mkdir -p $(@D)
	@$(CLANG_TIDY) --quiet $< -- $(tidy_flags) >$@ 2>&1 || { cat $@; exit 1; }

# The analyzer follows included sources only from a file of this name.
$(LINT_DIR)/%/unified.ok: $(CXX_SOURCES) $(lint_headers) .clang-tidy | lint-tools
	@mkdir -p $(@D)
	@printf '#include "%s" /* NOLINT(bugprone-suspicious-include) */\n' $(filter $*/%,$(CXX_SOURCES)) \
	  >$(@D)/UnifiedSource.cc
	@$(CLANG_TIDY) --quiet --config-file=.clang-tidy $(@D)/UnifiedSource.cc -- $(OWN_CXXFLAGS) \
	  >$@ 2>&1 || { cat $@; exit 1; }
