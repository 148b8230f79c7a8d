#include "passes/target/aarch64/aarch64.h"

#include <string.h>

#include "passes/analysis/values.h"
#include "passes/target/generic.h"
#include "plugin/ir/cpu.h"

#define TBL "qtbl1v16qi_uuu"
#define TBX "qtbx1v16qi_uuuu"
#define TO_HALVES "float_truncate_lo_v4hf"

/* Each permute is one instruction, or else a tbl. */
static struct cost permute_cost(struct ir_expansion expansion, const struct selector *bytes,
                                int lane_size, enum ir_permute_inputs inputs)
{
  /* Only SVE has wider registers. */
  if (bytes->lanes > BLOCK)
    return generic_permute_cost(expansion, bytes, lane_size, inputs);
  /* A zero takes no load, and one serves all. */
  unsigned zeros = (inputs == IR_FIRST_ZERO || inputs == IR_SECOND_ZERO) && expansion.constants;
  unsigned tables = expansion.constants - zeros, operations = max_unsigned(expansion.operations, 1);
  /* The copies that make neighbours of a table's two registers count as one of the operations. */
  return (struct cost){operations * COST_OPERATION + tables * COST_CONSTANT + zeros * COST_SLIGHT,
                       operations, 0};
}

static const char *look_up_builtin(unsigned size)
{
  return size == BLOCK && ir_has_target_builtin(TBL) ? TBL : NULL;
}

static const char *look_up_over_builtin(unsigned size)
{
  return size == BLOCK && ir_has_target_builtin(TBX) ? TBX : NULL;
}

/* For an index out of range, tbl gives zero, and tbx the byte of an extra first operand. */
static bool origins_of_call(ir_stmt call, struct byte_map map)
{
  const char *name = ir_callee_name(call);
  bool keeps = strcmp(name, "__builtin_aarch64_" TBX) == 0;
  if ((!keeps && strcmp(name, "__builtin_aarch64_" TBL) != 0) ||
      !ir_is_constant(ir_operand(call, keeps + 1)))
    return false;
  struct byte_map table = byte_map_of(ir_operand(call, keeps), 0, BLOCK),
                  kept = byte_map_of(ir_operand(call, 0), 0, BLOCK);
  for (unsigned i = 0; i < BLOCK; i++) {
    uint8_t index = (uint8_t)ir_constant_lane(ir_operand(call, keeps + 1), i);
    map.byte[i] = index < BLOCK ? table.byte[index]
                  : keeps       ? kept.byte[i]
                                : (struct origin){{NULL}, 0};
  }
  return true;
}

static ir_value round_to_halves(ir_builder at, ir_type type, ir_value floats)
{
  return ir_build_bitcast(at, type, ir_build_target_call(at, TO_HALVES, &floats));
}

static converter *find_converter(ir_type to, ir_type from)
{
  struct ir_shape source = ir_shape_of(from);
  bool exists = ir_target_features() & IR_NEON && ir_is_half_float(to) && source.kind == IR_FLOAT &&
                source.lane_size == 4 && source.size == BLOCK && ir_has_target_builtin(TO_HALVES);
  return exists ? round_to_halves : NULL;
}

const struct target aarch64_target = {
    .instructions = &aarch64_instructions,
    .moves = {.later_lane = 0, .later_part = COST_OPERATION},
    .permute_cost = permute_cost,
    .extends_upper_half = true,
    .truncates_blocks = true,
    .copies_lanes = true,
    .look_up_builtin = look_up_builtin,
    .look_up_over_builtin = look_up_over_builtin,
    .origins_of_call = origins_of_call,
    .converter = find_converter,
    .adds_up_half_blocks = true,
    .bits_of_mask = aarch64_bits_of_mask,
    .any_or_all_of_mask = aarch64_any_or_all_of_mask,
    .has_nonzero_byte = aarch64_has_nonzero_byte,
};
