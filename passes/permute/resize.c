#include "passes/permute/resize.h"

#include "passes/analysis/values.h"
#include "passes/analysis/wanted.h"
#include "passes/operation/build.h"
#include "passes/shuffle/assemble.h"
#include "passes/operation/costs.h"
#include "passes/operation/boolean.h"

ir_type resized_type(ir_value value, unsigned lanes)
{
  return with_lanes(data_type(ir_type_of(value)), lanes);
}

/* The operand whose type the operation works on. */
static ir_value data_operand(ir_stmt stmt, enum ir_op op)
{
  return ir_operand(stmt, op == IR_SELECT ? 1 : 0);
}

bool can_resize(ir_stmt stmt, unsigned lanes)
{
  enum ir_op op = ir_opcode(stmt);
  if (op != IR_BITCAST && !ir_is_lanewise(op))
    return false;
  struct ir_shape result = shape_of(ir_result(stmt)), first = shape_of(ir_operand(stmt, 0));
  /* The new operation may be built elsewhere, and so under another rounding mode. */
  if (result.lanes < 2 || ir_reads_rounding_mode(stmt))
    return false;
  /* Other bitcasts are moves. */
  if (op == IR_BITCAST)
    return result.lanes == first.lanes &&
           (result.kind == IR_TRUTH ? is_integer(first)
                                    : first.kind == IR_TRUTH && is_integer(result));
  /* A packed truth vector's mask may differ in lane size from the data. */
  if ((op == IR_SELECT || ir_is_comparison(op)) && first.is_vector &&
      first.lane_size != result.lane_size)
    return false;
  if (ir_is_comparison(op) && first.kind == IR_TRUTH)
    return false;

  ir_type to = resized_type(ir_result(stmt), lanes),
          from = resized_type(data_operand(stmt, op), lanes);
  if (lanes == 1) {
    bool has_float = result.kind == IR_FLOAT || first.kind == IR_FLOAT;
    return (!has_float || ir_target_floats_exact()) && ir_target_supports(op, to, from);
  }
  /* What GCC's lowering has left, or has yet to see, is fine at its present width. */
  if (lanes == result.lanes)
    return true;
  if (lanes_may_trap(stmt) &&
      (ir_target_traps_on_spare_lanes(from) || ir_target_traps_on_spare_lanes(to)))
    return false;
  if (op == IR_CONVERT)
    return ir_target_supports(op, to, from);
  return operation_is_native(op, from, ir_operand(stmt, telling_operand(op)));
}

/* At equal counts, narrower is better: it takes smaller constants, and is split by no processor. */
static unsigned width_cost(ir_type type)
{
  if (!ir_shape_of(type).is_vector)
    return 0;
  return register_count(type) * (register_size(type) > BLOCK ? 2 : 1) * COST_SLIGHT;
}

unsigned resized_cost(ir_stmt stmt, unsigned lanes)
{
  enum ir_op op = ir_opcode(stmt);
  if (op == IR_BITCAST ||
      (op == IR_SELECT && lanes > 1 && IR_EXISTS(truth_behind(ir_result(stmt)))))
    return 0;
  ir_type data = resized_type(data_operand(stmt, op), lanes);
  if (op == IR_CONVERT)
    return conversion_cost(resized_type(ir_result(stmt), lanes), data, 0) + width_cost(data);
  if (ir_is_shift(op))
    return shift_cost(op, data, ir_operand(stmt, 1)) + width_cost(data);
  return op == IR_BARRIER ? 0 : operation_cost(op, data, 0) + width_cost(data);
}

ir_value build_resized(ir_builder at, ir_stmt stmt, unsigned lanes, const ir_value *operands)
{
  enum ir_op op = ir_opcode(stmt);
  ir_type type = resized_type(ir_result(stmt), lanes);
  if (op == IR_BITCAST)
    return ir_build_bitcast(at, type, operands[0]);
  if (op == IR_CONVERT)
    return build_conversion(at, type, operands[0]);
  if (op == IR_SELECT && !shape_of(ir_operand(stmt, 0)).is_vector)
    return ir_build(at, op, type, operands);
  return build_operation(at, op, type, operands);
}
