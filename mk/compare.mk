# `make compare`: ranks small generated functions by how far the plugin's code is from Clang's.
# doc/benchmarks.md describes it.

COMPARE_LEVEL ?= $(if $(findstring aarch64,$(TARGET_GCC)),armv8.2-a,x86-64-v3)
COMPARE_CHAINS ?= 300
COMPARE_SEED ?= 1
compare_source := $(BENCH_DIR)/compare/$(COMPARE_SEED)-$(COMPARE_CHAINS).c
compare_dir := $(basename $(compare_source))/$(COMPARE_LEVEL)

$(compare_source): tools/compare/generate.awk tools/compare/steps.tsv
	@mkdir -p $(@D)
	@awk -v seed=$(COMPARE_SEED) -v chains=$(COMPARE_CHAINS) -f $^ >$@

# Equal functions must not be merged.
$(compare_dir)/plugin.s: $(bench_needs.plugin)
$(compare_dir)/%.s: $(compare_source)
	@scripts/require $(CLANG):clang-22
	@mkdir -p $(@D)
	@$(bench_cc.$*) $(BENCH_CFLAGS) -march=$(COMPARE_LEVEL) -w -fno-asynchronous-unwind-tables \
	  $(if $(filter clang,$*),,-fno-ipa-icf) -S -o $@ $<

.PHONY: compare
compare: $(compare_source) $(addprefix $(compare_dir)/,stock.s plugin.s clang.s)
	@awk -f tools/compare/rank.awk $^
	@echo "Functions: $(compare_source); their code: $(compare_dir)"
