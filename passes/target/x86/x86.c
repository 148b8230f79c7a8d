#include "passes/target/x86/x86.h"

#include "plugin/ir/memory.h"

#include "passes/analysis/values.h"
#include "passes/target/generic.h"

static bool lacks_three_operands(void) { return !x86_has(IR_AVX); }

static struct cost permute_cost(struct ir_expansion expansion, const struct selector *bytes,
                                int lane_size, enum ir_permute_inputs inputs)
{
  struct cost cost = generic_permute_cost(expansion, bytes, lane_size, inputs);
  bool stays = selector_stays_within(bytes, BLOCK), has_two = inputs != IR_ONE_INPUT;
  /* For one input's 8-byte lanes, GCC picks an instruction that can cross blocks, whether or not
     it must. */
  if (stays && bytes->lanes > BLOCK && lane_size == 8 && !has_two)
    cost.amount += 2 * COST_SLIGHT;
  if (has_two && cost.operations == 1 && expansion.constants)
    return cost;
  /* A byte shuffle reads its control from memory, within the instruction. */
  if (cost.operations == 1 && stays && selector_unit(bytes) < 4)
    cost.overhead = 0;
  if (lacks_three_operands() &&
      (has_two || expansion.constants || cost.operations > 1 || lane_size == 1))
    cost.overhead += 1 + (has_two && expansion.changes_type);
  return cost;
}

static const char *look_up_builtin(unsigned size)
{
  if (size == BLOCK && x86_has(IR_SSSE3))
    return "pshufb128";
  return size == 2 * BLOCK && x86_has(IR_AVX2) ? "pshufb256" : NULL;
}

static unsigned vector_registers(void)
{
  return ir_shape_of(ir_address_type()).size < 8 ? 8 : x86_has(IR_AVX512VL) ? 32 : 16;
}

const struct target x86_target = {
    .vector_registers = vector_registers,
    .instructions = &x86_instructions,
    .moves = GENERIC_MOVE_COSTS,
    .permute_cost = permute_cost,
    .overwrites_operands = lacks_three_operands,
    .splats_first_lane = true,
    .look_up_builtin = look_up_builtin,
    .origins_of_call = origins_of_x86_shuffle,
    .converter = x86_converter,
    .plain_form_of_call = x86_plain_form_of_call,
    .gives_mask = x86_gives_mask,
    .variable_shifter = x86_variable_shifter,
    .extreme_of_lanes = x86_extreme_of_lanes,
    .bits_of_mask = x86_bits_of_mask,
    .any_or_all_of_mask = x86_any_or_all_of_mask,
    .has_nonzero_byte = x86_has_nonzero_byte,
    .count_of_mask = x86_count_of_mask,
    .masked = &x86_masked,
    .tune = tune_for_x86,
};

static const struct masked_target only_intrinsics = {
    .reads_intrinsic = x86_reads_intrinsic,
    .describe_intrinsic = x86_describe_intrinsic,
};

const struct target early_x86_target = {
    .moves = GENERIC_MOVE_COSTS,
    .permute_cost = generic_permute_cost,
    .origins_of_call = origins_of_x86_shuffle,
    .masked = &only_intrinsics,
};
