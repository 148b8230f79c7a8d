#include "passes/operation/build.h"

#include <assert.h>

#include "passes/operation/shift.h"
#include "passes/operation/shorthand.h"
#include "passes/operation/boolean.h"
#include "passes/operation/costs.h"

enum sequence {
  SEQUENCE_NONE,
  SEQUENCE_PADDED,
  SEQUENCE_COMPARE,
  SEQUENCE_EQUAL_HALVES,
  SEQUENCE_SELECT,
  SEQUENCE_EXTREME,
  SEQUENCE_ABSOLUTE,
  SEQUENCE_SHIFT,
};

static const ir_value no_count = {NULL};

static bool has_scalar_shift(enum ir_op op, ir_type data)
{
  return ir_target_supports(op, data, ir_scalar_type(IR_SIGNED, 4)) ||
         ir_target_supports(op, data, data);
}

bool gcc_has_operation(enum ir_op op, ir_type data, ir_value count)
{
  if (ir_is_comparison(op))
    return ir_target_supports(op, ir_truth_type(data), data);
  if (op == IR_SELECT)
    return ir_target_supports(op, data, ir_truth_type(data));
  if (ir_is_shift(op) && !shape_of(count).is_vector)
    return has_scalar_shift(op, data);
  return ir_target_supports(op, data, data);
}

bool operation_is_native(enum ir_op op, ir_type data, ir_value count)
{
  if (gcc_has_operation(op, data, count))
    return true;
  if (!ir_is_lane_operation(op) || ir_op_facts[op].lanes != IR_LANES_SAME)
    return false;
  ir_type operand = place_operation(op, data, 0).operand;
  return IR_EXISTS(operand) && ir_shape_of(operand).size == ir_shape_of(data).size;
}

static enum sequence sequence_for(enum ir_op op, ir_type data, ir_value count)
{
  struct ir_shape shape = ir_shape_of(data);
  if (shape.lanes < 2 || operation_is_native(op, data, count))
    return SEQUENCE_NONE;
  /* GCC does logic on a short vector well, in an integer register. */
  if (shape.size < BLOCK && shape.lanes >= 4 && !ir_is_bitwise(op)) {
    ir_type padded = with_lanes(data, BLOCK / shape.lane_size);
    if (operation_is_native(op, padded, count) || sequence_for(op, padded, count) != SEQUENCE_NONE)
      return SEQUENCE_PADDED;
  }
  ir_type bits = with_integer_lanes(data, IR_UNSIGNED);
  if (!ir_target_supports(IR_SUB, bits, bits))
    return SEQUENCE_NONE;
  if (op == IR_SELECT)
    return SEQUENCE_SELECT;
  if (!is_integer(shape))
    return SEQUENCE_NONE;
  if ((op == IR_EQ || op == IR_NE) && shape.lane_size == 8 &&
      operation_is_native(op, type_of_lanes(IR_SIGNED, 4, shape.size), count))
    return SEQUENCE_EQUAL_HALVES;
  if (ir_is_comparison(op))
    return ir_is_plain_comparison(op) && has_scalar_shift(IR_SHR, bits) ? SEQUENCE_COMPARE
                                                                        : SEQUENCE_NONE;
  if (op == IR_MIN || op == IR_MAX)
    return SEQUENCE_EXTREME;
  if (op == IR_ABS)
    return SEQUENCE_ABSOLUTE;
  return ir_is_shift(op) && has_scalar_shift(IR_SHR, bits) && shift_has_sequence(op, data, count)
             ? SEQUENCE_SHIFT
             : SEQUENCE_NONE;
}

bool operation_has_sequence(enum ir_op op, ir_type data, ir_value count)
{
  return sequence_for(op, data, count) != SEQUENCE_NONE;
}

ir_value build_pair(ir_builder at, enum ir_op op, ir_value a, ir_value b)
{
  ir_type type =
      ir_is_comparison(op) ? with_integer_lanes(ir_type_of(a), IR_SIGNED) : ir_type_of(a);
  return build_operation(at, op, type, (ir_value[3]){a, b});
}

ir_value inverted(ir_builder at, ir_value value)
{
  return build_unary(at, IR_NOT, ir_type_of(value), value);
}

ir_value sign_mask(ir_builder at, ir_value value)
{
  ir_value number = as_integers(at, IR_SIGNED, value), top = int_constant(lane_bits(value) - 1);
  if (operation_is_native(IR_LT, ir_type_of(number), no_count))
    return build_pair(at, IR_LT, number, ir_constant(ir_type_of(number), 0));
  if (operation_is_native(IR_SHR, ir_type_of(number), top))
    return build_binary(at, IR_SHR, number, top);
  return as_integers(
      at, IR_SIGNED,
      negated(at, build_binary(at, IR_SHR, as_integers(at, IR_UNSIGNED, value), top)));
}

/* Where a and b differ in the top bit, that bit orders them; elsewhere their difference's does. */
static ir_value compare_by_signs(ir_builder at, enum ir_op op, ir_value left, ir_value right)
{
  bool swapped = op == IR_GT || op == IR_LE;
  ir_value a = as_integers(at, IR_UNSIGNED, swapped ? right : left),
           b = as_integers(at, IR_UNSIGNED, swapped ? left : right);
  ir_value differs = build_binary(at, IR_XOR, a, b), answer;
  if (op == IR_EQ || op == IR_NE) {
    answer = build_binary(at, IR_OR, differs, negated(at, differs));
  } else {
    ir_value difference = build_binary(at, IR_SUB, a, b);
    ir_value correction =
        build_binary(at, IR_XOR, difference, shape_of(left).kind == IR_SIGNED ? a : b);
    answer = build_binary(at, IR_XOR, difference, build_binary(at, IR_AND, differs, correction));
  }
  ir_value mask = sign_mask(at, answer);
  return op == IR_EQ || op == IR_LE || op == IR_GE ? inverted(at, mask) : mask;
}

static ir_value compare_halves(ir_builder at, enum ir_op op, ir_value a, ir_value b)
{
  unsigned size = shape_of(a).size;
  ir_type halves = type_of_lanes(IR_SIGNED, 4, size);
  a = ir_build_bitcast(at, halves, a);
  ir_value equal = build_pair(at, IR_EQ, a, ir_build_bitcast(at, halves, b));
  struct byte_map bytes = byte_map_of(equal, 0, size), swapped = byte_map_unwanted(size);
  for (unsigned i = 0; i < size; i++)
    swapped.byte[i] = bytes.byte[i ^ 4];
  ir_value both = build_binary(at, IR_AND, equal, assemble(at, swapped, halves));
  return op == IR_EQ ? both : inverted(at, both);
}

static ir_value select_by_bits(ir_builder at, ir_value mask, ir_value yes, ir_value no)
{
  no = as_integers(at, IR_SIGNED, no);
  ir_value change = build_binary(at, IR_XOR, as_integers(at, IR_SIGNED, yes), no);
  return build_binary(at, IR_XOR, no, build_binary(at, IR_AND, change, mask));
}

ir_value select_lanes(ir_builder at, ir_value mask, ir_value yes, ir_value no)
{
  return build_operation(at, IR_SELECT, ir_type_of(yes), (ir_value[]){mask, yes, no});
}

ir_value flip_and_subtract(ir_builder at, ir_value value, ir_value bits)
{
  bits = as_integers(at, IR_UNSIGNED, bits);
  return build_binary(at, IR_SUB,
                      build_binary(at, IR_XOR, as_integers(at, IR_UNSIGNED, value), bits), bits);
}

ir_value in_register(ir_builder at, ir_value value, ir_type type, bool repeats)
{
  unsigned size = shape_of(value).size;
  assert(size > 0);
  struct byte_map map = byte_map_unwanted(ir_shape_of(type).size),
                  bytes = byte_map_of(value, 0, size);
  for (unsigned byte = 0; byte < (repeats ? map.size : size); byte++)
    map.byte[byte] = bytes.byte[byte % size];
  return assemble(at, map, type);
}

/* The spare lanes repeat the real ones, so they trap only where those do. */
static ir_value in_full_register(ir_builder at, enum ir_op op, ir_type result,
                                 const ir_value *operands)
{
  unsigned lanes = BLOCK / ir_shape_of(result).lane_size;
  bool may_trap =
      shape_of(operands[op == IR_SELECT]).kind == IR_FLOAT || op == IR_DIV || op == IR_MOD;
  ir_value padded[3] = {{NULL}};
  for (unsigned i = 0; i < ir_arity(op); i++)
    padded[i] = shape_of(operands[i]).is_vector
                    ? in_register(at, operands[i], with_lanes(ir_type_of(operands[i]), lanes),
                                  may_trap || ir_is_constant(operands[i]))
                    : operands[i];
  return ir_build_extract(at, result, build_operation(at, op, with_lanes(result, lanes), padded),
                          0);
}

static ir_value by_row(ir_builder at, const struct instruction *row, const ir_value *operands)
{
  struct instruction_use use = {at, .row = row};
  for (unsigned i = 0; i < ir_arity(row->op); i++)
    use.operands[i] = operands[i];
  return build_instruction(&use);
}

/* One that is too wide, or has no instruction, stays a lane operation. */
static ir_value build_lane_operation(ir_builder at, enum ir_op op, ir_type result,
                                     const ir_value *operands)
{
  ir_type type = ir_type_of(operands[0]);
  struct placement placement = place_operation(op, type, 0);
  unsigned size = IR_EXISTS(placement.operand) && ir_op_facts[op].lanes == IR_LANES_SAME
                      ? ir_shape_of(placement.operand).size
                      : 0;
  if (size > ir_shape_of(type).size)
    return in_full_register(at, op, result, operands);
  if (size == ir_shape_of(type).size && placement.row && has_code(placement.row))
    return by_row(at, placement.row, operands);
  return ir_build(at, op, result, operands);
}
static ir_value build_as_it_is(ir_builder at, enum ir_op op, ir_type result,
                               const ir_value *operands)
{
  struct ir_shape shape = ir_shape_of(result);
  if (ir_is_comparison(op))
    return mask_of_truth(at, result,
                         ir_build(at, op, ir_truth_type(ir_type_of(operands[0])), operands));
  if (op == IR_SELECT) {
    if (is_integer(shape) && is_splat_of(operands[1], -1) && is_splat_of(operands[2], 0))
      return operands[0];
    return ir_build(at, op, result,
                    (ir_value[]){truth_of_mask(at, operands[0]), operands[1], operands[2]});
  }
  /* Vector code counts on signed lanes to wrap, which GCC does not grant a scalar. */
  bool may_overflow = op == IR_SHL || ir_may_overflow(op);
  if (shape.is_vector || shape.kind != IR_SIGNED || !(may_overflow || op == IR_ABS))
    return ir_build(at, op, result, operands);
  ir_type wrapping = with_integer_lanes(result, IR_UNSIGNED);
  if (op == IR_ABS)
    return ir_build(at, IR_ABS_UNSIGNED, wrapping, operands);
  ir_value a = as_integers(at, IR_UNSIGNED, operands[0]);
  return op == IR_NEG ? negated(at, a)
                      : build_binary(at, op, a, as_integers(at, IR_UNSIGNED, operands[1]));
}

/* Logic on packed truth vectors stays in the mask registers. */
static ir_value logic_on_truths(ir_builder at, enum ir_op op, ir_type result,
                                const ir_value *operands)
{
  ir_value truths[2] = {truth_behind(operands[0]), truth_behind(operands[op != IR_NOT])};
  if (!IR_EXISTS(truths[0]) || !IR_EXISTS(truths[1]) || !ir_truth_is_packed(ir_type_of(truths[0])))
    return ir_build(at, op, result, operands);
  return mask_of_truth(at, result, ir_build(at, op, ir_type_of(truths[0]), truths));
}

static ir_value build_in_any_type(ir_builder at, enum ir_op op, ir_type result,
                                  const ir_value *operands)
{
  if (ir_is_lane_operation(op))
    return build_lane_operation(at, op, result, operands);
  ir_value a = operands[0], b = operands[ir_arity(op) > 1];
  switch (sequence_for(op, ir_type_of(op == IR_SELECT ? b : a), b)) {
  case SEQUENCE_PADDED: return in_full_register(at, op, result, operands);
  case SEQUENCE_COMPARE: return compare_by_signs(at, op, a, b);
  case SEQUENCE_EQUAL_HALVES: return compare_halves(at, op, a, b);
  case SEQUENCE_SELECT: return select_by_bits(at, a, b, operands[2]);
  case SEQUENCE_EXTREME:
    return select_lanes(at, build_pair(at, op == IR_MIN ? IR_LT : IR_GT, a, b), a, b);
  case SEQUENCE_ABSOLUTE: return flip_and_subtract(at, a, sign_mask(at, a));
  case SEQUENCE_SHIFT: {
    const struct instruction *row = find_instruction(op, shape_of(a), 0);
    ir_value shifted = row && has_code(row) ? by_row(at, row, operands) : NO_VALUE;
    return IR_EXISTS(shifted) ? shifted : build_shift_sequence(at, op, a, b);
  }
  case SEQUENCE_NONE: break;
  }
  if (ir_is_bitwise(op) && ir_shape_of(result).is_vector)
    return logic_on_truths(at, op, result, operands);
  return build_as_it_is(at, op, result, operands);
}

ir_value build_operation(ir_builder at, enum ir_op op, ir_type result, const ir_value *operands)
{
  return ir_build_bitcast(at, result, build_in_any_type(at, op, result, operands));
}
