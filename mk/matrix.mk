# The suite under other conditions: every compiler and target, valgrind, planted bugs, passes
# turned off, and gcov.

MATRIX ?= gcc11 gcc12 i386 gcc14 gcc16 aarch64 s390x riscv64
# Holds conda-forge's GCC 14 and 16 as gcc14/ and gcc16/. micromamba creates those that are absent.
COMPILERS ?= $(BUILD)/compilers

conda_gcc = $(abspath $(COMPILERS))/$(1)/bin/x86_64-conda-linux-gnu-gcc
matrix.gcc11 := TARGET_GCC=gcc-11
matrix.gcc12 := TARGET_GCC=gcc-12
matrix.i386 := TARGET_GCC=gcc-12 BOARD=i386
matrix.gcc14 := TARGET_GCC=$(call conda_gcc,gcc14)
matrix.gcc16 := TARGET_GCC=$(call conda_gcc,gcc16)
matrix.aarch64 := TARGET_GCC=aarch64-linux-gnu-gcc
matrix.s390x := TARGET_GCC=s390x-linux-gnu-gcc
matrix.riscv64 := TARGET_GCC=riscv64-linux-gnu-gcc

.PHONY: check-matrix check-valgrind check-planted check-sensitivity coverage

$(call conda_gcc,gcc%):
	@command -v micromamba >/dev/null || \
	  { echo "lanewise: GCC $* comes from conda-forge; install micromamba" >&2; exit 1; }
	micromamba create -y -p $(abspath $(COMPILERS))/gcc$* -c conda-forge \
	  gcc_impl_linux-64=$* gxx_impl_linux-64=$* gmp

# Goes on after a failure, and ends with one line for each entry.
check-matrix: $(foreach entry,$(filter gcc14 gcc16,$(MATRIX)),$(call conda_gcc,$(entry)))
	@$(foreach entry,$(MATRIX),$(if $(matrix.$(entry)),,$(error MATRIX has no entry $(entry))))
	@mkdir -p $(BUILD)/matrix
	@+$(foreach entry,$(MATRIX),echo "== $(entry)"; \
	  $(MAKE) -s check $(matrix.$(entry)) BUILD=$(BUILD)/matrix/$(entry) 2>&1 | \
	  tee $(BUILD)/matrix/$(entry).log;)
	@echo "== summary"; for entry in $(MATRIX); do \
	  result=$$(grep -E '^[0-9]+ passed, ' $(BUILD)/matrix/$$entry.log || echo "did not build"); \
	  printf '%-8s %s\n' $$entry "$$result"; \
	  case $$result in *" 0 failed") ;; *) status=1 ;; esac; \
	done; exit $${status:-0}

VALGRIND_TESTS ?= hard/computed-goto.c hard/exceptions.cc hard/trapv.c idiom/*-rewrites.c \
  local/unrolled.c masked/native_avx2.c kernel/vectorized.c tune
valgrind_options := -q,--error-exitcode=1,--suppressions=$(CURDIR)/testsuite/lib/valgrind.supp

check-valgrind: $(PLUGIN)
	@scripts/require valgrind:valgrind
	@$(MAKE) -s check TESTS='$(or $(TESTS),$(VALGRIND_TESTS))' LOOP=none \
	  COMPILER_WRAPPER=valgrind,$(valgrind_options)

check-planted:
	@+scripts/plant-bugs $(BUILD)/planted

check-sensitivity: $(PLUGIN) $(PASSES_OFF_PLUGIN)
	@+scripts/check-sensitivity $(BUILD)/sensitivity

$(LINT_DIR)/testsuite/lib/passes_off.cc.ok: tidy_flags = $(OWN_CXXFLAGS)

COVERAGE_GOAL ?= 95
coverage_dir := $(BUILD)/coverage

coverage:
	@rm -f $(C_SOURCES:%=$(coverage_dir)/%.gcda)
	@$(MAKE) -s BUILD=$(coverage_dir) CFLAGS='-O0 --coverage' LDFLAGS=--coverage
	-@$(MAKE) -s BUILD=$(coverage_dir) check
	@gcov --stdout $(patsubst %,$(coverage_dir)/%.o,$(filter passes/%,$(C_SOURCES))) | \
	  tee $(coverage_dir)/lines.txt | awk -v goal=$(COVERAGE_GOAL) -f scripts/coverage.awk
