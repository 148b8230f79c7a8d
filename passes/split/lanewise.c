/* Splits operations in which each lane depends only on the same lane of the operands. */
#include "passes/split/statements.h"

#include <assert.h>

#include "passes/analysis/values.h"
#include "passes/split/convert.h"
#include "passes/operation/build.h"

static unsigned lanes_for(const struct splitter *splitter, ir_stmt stmt, enum ir_op op)
{
  ir_type type = ir_type_of(ir_is_comparison(op) ? ir_operand(stmt, 0) : ir_result(stmt));
  unsigned lanes = piece_lanes(splitter, type);
  /* Logic may work on wider registers than arithmetic does; it follows its operand. */
  const struct pieces *operand = pieces_of(splitter, ir_operand(stmt, 0));
  if (ir_is_bitwise(op) && operand && operand->count && !is_forced(splitter, type)) {
    unsigned theirs = ir_shape_of(type).lanes / operand->count;
    if (theirs > lanes &&
        operation_is_native(op, with_lanes(data_type(type), theirs), (ir_value){NULL}))
      return theirs;
  }
  return lanes;
}

static ir_value piece_of_result(const struct splitter *splitter, ir_stmt stmt, enum ir_op op,
                                unsigned first, unsigned lanes)
{
  ir_builder at = ir_before(stmt);
  ir_type type = with_lanes(data_type(ir_type_of(ir_result(stmt))), lanes);
  if (op == IR_CONVERT)
    return convert_lanes(splitter, at, ir_operand(stmt, 0), first, type);

  ir_value operands[3] = {{NULL}};
  for (unsigned i = 0; i < ir_arity(op); i++) {
    ir_value operand = ir_operand(stmt, i);
    if (!shape_of(operand).is_vector)
      operands[i] = operand;
    else if (op == IR_SELECT && i == 0)
      operands[i] =
          convert_lanes(splitter, at, operand, first, with_integer_lanes(type, IR_SIGNED));
    else if (i == 1 && ir_is_shift(op) && IR_EXISTS(splat_scalar(operand)))
      operands[i] = splat_scalar(operand);
    else
      operands[i] = slice_of(splitter, at, operand, first, lanes);
  }

  if (op == IR_SELECT && !shape_of(ir_operand(stmt, 0)).is_vector)
    return ir_build(at, op, type, operands);

  if (ir_is_comparison(op))
    return convert_lanes(splitter, at, build_pair(at, op, operands[0], operands[1]), 0, type);
  return build_operation(at, op, type, operands);
}

const char *split_lanewise(const struct splitter *splitter, ir_stmt stmt)
{
  enum ir_op op = ir_opcode(stmt);
  ir_type type = ir_type_of(ir_result(stmt));
  unsigned lanes = lanes_for(splitter, stmt, op);
  assert(lanes > 0);
  unsigned count = ir_shape_of(type).lanes / lanes;
  if (ir_op_is(op, IR_NEEDS_SUPPORT) && (!ir_is_lane_operation(op) || is_forced(splitter, type)) &&
      !ir_target_supports(op, with_lanes(type, lanes), with_lanes(type, lanes)))
    return "the target has this function only on the whole vector";
  if (ir_is_order(op) && shape_of(ir_operand(stmt, 0)).kind == IR_TRUTH)
    return "it orders truth values";
  ir_value *pieces = define_pieces(splitter, stmt, count);
  for (unsigned i = 0; i < count; i++)
    pieces[i] = piece_of_result(splitter, stmt, op, i * lanes, lanes);
  return NULL;
}
