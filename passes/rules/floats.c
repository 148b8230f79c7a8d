/* Takes floats through the types that the target has instructions for. */
#include "passes/rules/rewrites.h"

#include "passes/operation/boolean.h"
#include "passes/operation/build.h"
#include "passes/operation/costs.h"
#include "passes/target/target.h"

/* The target's best are signed integers of 4 bytes, and the next best signed ones of 8. */
ir_value conversion_of_small_integers(ir_stmt stmt, const struct options *options)
{
  if (ir_opcode(stmt) != IR_CONVERT || options->split != SPLIT_NATIVE)
    return NO_VALUE;
  ir_value integers = ir_operand(stmt, 0);
  ir_type type = ir_type_of(ir_result(stmt));
  struct ir_shape from = shape_of(integers), to = ir_shape_of(type);
  if (!from.is_vector || !is_integer(from) || from.lane_size < 4 || to.kind != IR_FLOAT)
    return NO_VALUE;
  struct range range = signed_range(integers);
  if (from.kind == IR_UNSIGNED && range.low < 0)
    return NO_VALUE;
  bool narrows = from.lane_size == 8 && to.lane_size <= 4 && from.size >= BLOCK &&
                 register_size(ir_type_of(integers)) &&
                 range_contains(range_of_type(IR_SIGNED, 4), range);
  if (!narrows && from.kind == IR_SIGNED)
    return NO_VALUE;
  ir_builder at = ir_before(stmt);
  ir_type carrier = vector_type(IR_SIGNED, narrows ? 4 : from.lane_size, from.lanes);
  return convert(at, type, convert(at, carrier, as_integers(at, IR_SIGNED, integers)));
}

static bool converts_halves_in_vectors(ir_type halves)
{
  const struct target *target = current_target();
  return target->converter &&
         target->converter(with_lanes(halves, 4), vector_type(IR_FLOAT, 4, 4)) != NULL;
}

/* A float has more than twice a half's digits, so the two roundings give what one would. */
ir_value halves_as_floats(ir_stmt stmt, const struct options *options)
{
  (void)options;
  enum ir_op op = ir_opcode(stmt);
  if (op != IR_ADD && op != IR_SUB && op != IR_MUL && op != IR_FLOAT_DIV && !ir_is_comparison(op))
    return NO_VALUE;
  ir_type halves = ir_type_of(ir_operand(stmt, 0)), result = ir_type_of(ir_result(stmt));
  struct ir_shape shape = ir_shape_of(halves);
  if (shape.kind != IR_FLOAT || shape.lane_size != 2 || shape.lanes < 4 ||
      gcc_has_operation(op, with_lanes(halves, BLOCK / 2), NO_VALUE) ||
      !converts_halves_in_vectors(halves) || !ir_target_floats_exact())
    return NO_VALUE;
  ir_type floats = vector_type(IR_FLOAT, 4, shape.lanes),
          mask = with_integer_lanes(halves, IR_SIGNED);
  if (ir_is_comparison(op) && !ir_types_match(result, ir_truth_type(mask)))
    return NO_VALUE;
  ir_builder at = ir_before(stmt);
  ir_value first = convert(at, floats, ir_operand(stmt, 0));
  ir_value value = binary(at, op, first, convert(at, floats, ir_operand(stmt, 1)));
  if (!ir_is_comparison(op))
    return convert(at, halves, value);
  value = spread(at, with_integer_lanes(floats, IR_SIGNED), value);
  return with_number(at, IR_LT, convert(at, mask, value), 0);
}
