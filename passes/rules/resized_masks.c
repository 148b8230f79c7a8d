/* Masks that are made in other lanes than those that they select. */
#include "passes/rules/rewrites.h"

#include "passes/operation/boolean.h"

static bool is_narrowing(ir_value value)
{
  return defining_op(value) == IR_CONVERT && is_integer_cast(value) &&
         shape_of(defining_operand(value, 0)).size > shape_of(value).size;
}

/* The wider comparison whose narrowed mask `truth` compares with zero; else none. */
static ir_value wide_comparison_behind(ir_value truth, bool *is_negated)
{
  ir_value mask = tested_lanes(truth, is_negated);
  if (!IR_EXISTS(mask))
    return NO_VALUE;
  mask = without_bitcasts(mask);
  return is_narrowing(mask) && shape_of(mask).lanes == shape_of(truth).lanes
             ? truth_behind(defining_operand(mask, 0))
             : NO_VALUE;
}

/* The wide number, at or beside the one compared with, that is `narrow` when it is cut. */
static bool find_limit(ir_value comparison, ir_value narrow, int64_t *limit)
{
  int64_t compared;
  if (!uniform_constant(defining_operand(comparison, 1), &compared))
    return false;
  for (int step = -1; step <= 1; step++)
    if (is_splat_of(narrow, *limit = (int64_t)((uint64_t)compared + (uint64_t)step)))
      return true;
  return false;
}

/* narrow (x > 127) ? 127 : narrow (x)    =>    narrow (x > 127 ? 127 : x) */
ir_value limit_before_narrowing(ir_stmt stmt, const struct options *options)
{
  (void)options;
  if (ir_opcode(stmt) != IR_SELECT || !shape_of(ir_operand(stmt, 0)).is_vector ||
      !is_integer(shape_of(ir_result(stmt))))
    return NO_VALUE;
  bool is_negated;
  ir_value comparison = wide_comparison_behind(ir_operand(stmt, 0), &is_negated);
  unsigned fixed = ir_is_constant(ir_operand(stmt, 1)) ? 1 : 2;
  ir_value lanes = without_bitcasts(ir_operand(stmt, 3 - fixed));
  int64_t limit;
  if (!IR_EXISTS(comparison) || !ir_is_order(defining_op(comparison)) || !is_narrowing(lanes) ||
      shape_of(lanes).lanes != shape_of(comparison).lanes)
    return NO_VALUE;
  ir_type wide = ir_type_of(defining_operand(comparison, 0));
  if (!is_integer(ir_shape_of(wide)) ||
      shape_of(defining_operand(lanes, 0)).size != ir_shape_of(wide).size ||
      !find_limit(comparison, ir_operand(stmt, fixed), &limit))
    return NO_VALUE;
  ir_builder at = ir_before(stmt);
  ir_value operands[3] = {comparison};
  if (is_negated)
    fixed = 3 - fixed;
  operands[fixed] = ir_constant(wide, limit);
  operands[3 - fixed] = ir_build_bitcast(at, wide, defining_operand(lanes, 0));
  return convert(at, ir_type_of(ir_result(stmt)), ir_build(at, IR_SELECT, wide, operands));
}

static ir_value without_sign_change(ir_value value)
{
  return defining_op(value) == IR_BITCAST && is_integer_cast(value) ? defining_operand(value, 0)
                                                                    : value;
}

/* (x >> {0, 1, 2, 3} & 1) != 0    =>    (x & {1, 2, 4, 8}) == {1, 2, 4, 8} */
ir_value test_of_each_lanes_bit(ir_stmt stmt, const struct options *options)
{
  (void)options;
  enum ir_op op = ir_opcode(stmt);
  if (!ir_op_is(op, IR_IS_EQUALITY) || !shape_of(ir_result(stmt)).is_vector ||
      !is_splat_of(ir_operand(stmt, 1), 0))
    return NO_VALUE;
  ir_value bit = without_sign_change(ir_operand(stmt, 0));
  if (!is_integer(shape_of(bit)) || defining_op(bit) != IR_AND || !has_one_use(bit) ||
      !is_splat_of(defining_operand(bit, 1), 1))
    return NO_VALUE;
  ir_value shifted = without_sign_change(defining_operand(bit, 0));
  if (defining_op(shifted) != IR_SHR || !ir_is_constant(defining_operand(shifted, 1)))
    return NO_VALUE;
  ir_value counts = defining_operand(shifted, 1);
  int64_t weights[IR_MAX_LANES];
  for (unsigned lane = 0; lane < shape_of(bit).lanes; lane++) {
    int64_t count = ir_constant_lane(counts, shape_of(counts).is_vector ? lane : 0);
    if (count < 0 || count >= lane_bits(bit))
      return NO_VALUE;
    weights[lane] = (int64_t)(UINT64_C(1) << count);
  }
  ir_builder at = ir_before(stmt);
  ir_value lanes = defining_operand(shifted, 0),
           bits = ir_constant_from_lanes(ir_type_of(lanes), weights);
  if (!ir_types_match(ir_truth_type(ir_type_of(lanes)), ir_type_of(ir_result(stmt))))
    return NO_VALUE;
  return binary(at, IR_EQ, binary(at, IR_AND, lanes, bits),
                op == IR_NE ? bits : zero(ir_type_of(lanes)));
}
