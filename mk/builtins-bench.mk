# The rows of `make bench` for Clang's builtins: each against Clang's own code for it.

BENCH_EXTRAS += builtins

builtins_dir := $(BENCH_DIR)/builtins
# Clang 22.1 crashes on ldexp with AVX-512.
builtins_levels := $(filter-out x86-64-v4,$(bench_levels))
builtins_sources := bench/builtins/cases.c bench/builtins/cases.h include/lanewise_vector.h
# Aligned loops, so that where one happens to fall does not decide a ratio.
builtins_flags := $(BENCH_CFLAGS) -Iinclude -falign-loops=64 -S

$(builtins_dir)/%/plugin.s: $(builtins_sources) $(bench_needs.plugin)
	@mkdir -p $(@D)
	@echo "compiling the builtins for $*: plugin"
	@$(bench_cc.plugin) $(builtins_flags) -fno-ipa-icf -march=$* -o $@ $<
$(builtins_dir)/%/clang.s: $(builtins_sources)
	@mkdir -p $(@D)
	@echo "compiling the builtins for $*: clang"
	@$(bench_cc.clang) $(builtins_flags) -fno-addrsig -DCASES=their_cases -march=$* -o $@ $<
$(builtins_dir)/%/compare: bench/builtins/compare.c $(builtins_dir)/%/plugin.s $(builtins_dir)/%/clang.s
	@$(TARGET_GCC) -O2 -o $@ $^ -lm
.PRECIOUS: $(builtins_dir)/%/plugin.s $(builtins_dir)/%/clang.s

.PHONY: bench-builtins bench-builtins-times bench-builtins-counts
bench-builtins:
	@if scripts/require $(CLANG):$(CLANG); then \
	  $(MAKE) -s bench-builtins-times && \
	  if scripts/require aarch64-linux-gnu-gcc:gcc-aarch64-linux-gnu && \
	    scripts/check-build-tools aarch64-linux-gnu-gcc '$(CXX)'; then \
	    $(MAKE) -s bench-builtins-counts TARGET_GCC=aarch64-linux-gnu-gcc BUILD=$(BUILD)/matrix/aarch64; \
	  fi; fi

bench-builtins-times: $(builtins_levels:%=$(builtins_dir)/%/compare)
	@set -e; for level in $(builtins_levels); do \
	  if [ $$level != x86-64 ] && $(CC) -march=$$level -dM -E - </dev/null | \
	    grep -E '__(AVX|SSE)' | grep -qvxF "$$($(CC) -march=native -dM -E - </dev/null)"; then \
	    echo "This CPU cannot run $$level"; continue; fi; \
	  $(builtins_dir)/$$level/compare $$((8 * $(ROUNDS))) >$(builtins_dir)/$$level/results.tsv; \
	  awk -v title="$$level, in time" -f bench/builtins/report.awk $(builtins_dir)/$$level/results.tsv; \
	done

bench-builtins-counts: $(builtins_dir)/armv8-a/plugin.s $(builtins_dir)/armv8-a/clang.s
	@awk -f bench/builtins/count.awk $^ >$(builtins_dir)/armv8-a/results.tsv
	@awk -v title="armv8-a, in instructions" -f bench/builtins/report.awk $(builtins_dir)/armv8-a/results.tsv
