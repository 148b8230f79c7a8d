# `make fuzz`: random programs against a scalar model. doc/fuzzing.md describes it.

FUZZ_SECONDS ?= 600
# A number of programs, in place of a time.
FUZZ_PROGRAMS ?= 0
# The first program's seed. Runs that start a second apart share no program.
FUZZ_SEED ?= $(shell date +%s)00000
# More options for every program; KEY=VALUE stands for a plugin argument.
FUZZ_FLAGS ?=
# Features of the generator to switch off, with commas.
FUZZ_WITHOUT ?=
# Empty, it tries the generator on GCC alone.
FUZZ_PLUGIN ?= $(PLUGIN)
FUZZ_DIR ?= $(BUILD)/fuzz
# How many functions `make fuzz-reach` measures.
FUZZ_FUNCTIONS ?= 100000

GENERATOR := $(BUILD)/generate
generator_objects := $(patsubst %,$(BUILD)/%.o, \
  $(sort $(wildcard tools/fuzzer/*.c tools/fuzzer/steps/*.c)))

$(GENERATOR): $(generator_objects)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ -lm

-include $(generator_objects:.o=.d)

# The quick set, in testsuite/generator/*.exp, finds the generator beside the plugin.
check-start: $(GENERATOR)

.PHONY: fuzz fuzz-reach
fuzz: $(GENERATOR) $(FUZZ_PLUGIN)
	@$(foreach name,TARGET_GCC BOARD GENERATOR FUZZ_SECONDS FUZZ_PROGRAMS FUZZ_SEED FUZZ_FLAGS \
	  FUZZ_WITHOUT FUZZ_DIR,$(name)='$($(name))') PLUGIN='$(FUZZ_PLUGIN)' tools/fuzzer/fuzz

fuzz-reach: $(GENERATOR)
	@$(GENERATOR) --reach '$(FUZZ_FUNCTIONS)' --seed '$(FUZZ_SEED)' --with float16 \
	  --without '$(FUZZ_WITHOUT)'

.PHONY: fuzz-kernels fuzz-lanes
fuzz-kernels fuzz-lanes: fuzz-%s: $(PLUGIN)
	@CC='$(CC)' TARGET_GCC='$(TARGET_GCC)' EMULATOR='$(EMULATOR)' tools/$*_fuzzer/fuzz \
	  $(FUZZ_DIR)/$*s $(PLUGIN) $(FUZZ_SEED) $(patsubst 0,10,$(FUZZ_PROGRAMS)) 100 \
	  $(foreach flag,$(FUZZ_FLAGS),$(if $(filter -%,$(flag)),,-fplugin-arg-lanewise-)$(flag))
