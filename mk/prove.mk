# `make prove`: checks the rules and generic forms with z3. doc/rules.md describes it.

language_objects := $(RULES_TEXT).o \
  $(patsubst %,$(BUILD)/%.o,plugin/ir/opcode.c $(wildcard passes/language/*.c))
prover_objects := $(patsubst %,$(BUILD)/tools/prover/%.c.o,prove formula samples)

$(BUILD)/prove: $(prover_objects) $(language_objects)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ -lm

# Prints the test of the lane operations, which the suite finds beside the plugin.
$(BUILD)/corners: $(patsubst %,$(BUILD)/tools/prover/%.c.o,corners samples) $(language_objects)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ -lm

check-start: $(BUILD)/corners $(BUILD)/prove

-include $(wildcard $(BUILD)/tools/prover/*.d)

.PHONY: prove
prove: $(BUILD)/prove
	@scripts/require z3:z3
	@$<
