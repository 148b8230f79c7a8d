/* Saturating sums, distances, averages and absolute values, as they are spelled without wider
   lanes. */
#include "passes/rules/idioms.h"

#include "passes/operation/boolean.h"

/* `order ? yes : no`, with all four values in lanes of one size. */
struct choice {
  struct order order;
  ir_value yes, no;
};

/* Is `value` made by `op`, in integer lanes of the size that `like` has? Gives its operands. */
static bool is_made_by(enum ir_op op, ir_value value, ir_value like, ir_value *operands)
{
  value = without_bitcasts(value);
  if (defining_op(value) != op || !is_integer(shape_of(value)) ||
      shape_of(value).lanes != shape_of(like).lanes)
    return false;
  operands[0] = defining_operand(value, 0);
  operands[1] = defining_operand(value, 1);
  return true;
}

/* For a commutative operation. */
static bool combines(enum ir_op op, ir_value value, ir_value a, ir_value b)
{
  ir_value operands[2];
  return is_made_by(op, value, a, operands) &&
         ((same_bytes(operands[0], a) && same_bytes(operands[1], b)) ||
          (same_bytes(operands[0], b) && same_bytes(operands[1], a)));
}

/* The `y` of `x - y`, which GCC spells as a sum if it is a constant; or none. */
static ir_value subtracted_from(ir_value x, ir_value difference)
{
  ir_value operands[2];
  int64_t addend;
  if (is_made_by(IR_SUB, difference, x, operands) && same_bytes(operands[0], x))
    return operands[1];
  if (is_made_by(IR_ADD, difference, x, operands) && same_bytes(operands[0], x) &&
      uniform_constant(operands[1], &addend))
    return ir_constant(ir_type_of(x), (int64_t) - (uint64_t)addend);
  return NO_VALUE;
}

/* Reads a select, or logic with a mask. An arm of all or nothing becomes `no`. */
static bool read_choice(ir_stmt stmt, struct choice *choice)
{
  enum ir_op op = ir_opcode(stmt);
  ir_type type = ir_type_of(ir_result(stmt));
  ir_value truth = NO_VALUE;
  if (op == IR_SELECT) {
    truth = ir_operand(stmt, 0);
    *choice = (struct choice){.yes = ir_operand(stmt, 1), .no = ir_operand(stmt, 2)};
  }
  for (unsigned i = 0; i < 2 && (op == IR_AND || op == IR_OR) && !IR_EXISTS(truth); i++) {
    truth = truth_behind(ir_operand(stmt, i));
    choice->yes = op == IR_AND ? ir_operand(stmt, !i) : ir_constant(type, -1);
    choice->no = op == IR_AND ? zero(type) : ir_operand(stmt, !i);
  }
  struct order order;
  if (!IR_EXISTS(truth) || !read_order(truth, &order) ||
      shape_of(order.small).lanes != ir_shape_of(type).lanes ||
      shape_of(order.small).size != ir_shape_of(type).size)
    return false;
  choice->order = order;
  if (ir_is_constant(choice->yes))
    *choice =
        (struct choice){{order.large, order.small, !order.is_strict}, choice->no, choice->yes};
  return true;
}

static ir_value difference_or_zero(ir_builder at, struct choice choice)
{
  ir_value a = choice.order.large, b = subtracted_from(a, choice.yes);
  ir_type type = ir_type_of(a);
  if (!IR_EXISTS(b) || !stands_for(b, choice.order.small, choice.order.is_strict ? 1 : -1) ||
      !(has_saturation(type) || is_native_on_pieces(IR_MAX, type)))
    return NO_VALUE;
  b = ir_build_bitcast(at, type, b);
  return has_saturation(type) ? build_saturating(at, IR_SUB, a, b)
                              : binary(at, IR_SUB, binary(at, IR_MAX, a, b), b);
}

/* A sum has wrapped if it is below one of its terms. */
static ir_value sum_or_most(ir_builder at, struct choice choice)
{
  ir_value a = choice.order.small, terms[2];
  ir_type type = ir_type_of(a);
  if (choice.order.is_strict || !same_bytes(choice.yes, choice.order.large) ||
      !is_made_by(IR_ADD, choice.yes, a, terms) ||
      !(same_bytes(terms[0], a) || same_bytes(terms[1], a)) ||
      !(has_saturation(type) || is_native_on_pieces(IR_MIN, type)))
    return NO_VALUE;
  ir_value b = ir_build_bitcast(at, type, terms[same_bytes(terms[0], a)]);
  if (has_saturation(type))
    return build_saturating(at, IR_ADD, a, b);
  return binary(at, IR_ADD, binary(at, IR_MIN, a, build_unary(at, IR_NOT, type, b)), b);
}

static ir_value distance(ir_builder at, struct choice choice)
{
  ir_value a = choice.order.large, b = choice.order.small;
  ir_value from_a = subtracted_from(a, choice.yes), from_b = subtracted_from(b, choice.no);
  ir_type type = ir_type_of(a);
  if (!IR_EXISTS(from_a) || !IR_EXISTS(from_b) || !same_bytes(from_a, b) || !same_bytes(from_b, a))
    return NO_VALUE;
  if (shape_of(a).kind == IR_UNSIGNED && has_saturation(type)) {
    ir_value above = build_saturating(at, IR_SUB, a, b);
    return binary(at, IR_OR, above, build_saturating(at, IR_SUB, b, a));
  }
  if (!is_native_on_pieces(IR_MAX, type))
    return NO_VALUE;
  ir_value larger = as_integers(at, IR_UNSIGNED, binary(at, IR_MAX, a, b));
  return binary(at, IR_SUB, larger, as_integers(at, IR_UNSIGNED, binary(at, IR_MIN, a, b)));
}

ir_value bounded_arithmetic(ir_stmt stmt)
{
  struct ir_shape shape = shape_of(ir_result(stmt));
  struct choice choice;
  if (!shape.is_vector || !is_integer(shape) || !read_choice(stmt, &choice))
    return NO_VALUE;
  bool is_unsigned = shape_of(choice.order.small).kind == IR_UNSIGNED;
  if (is_unsigned && is_splat_of(choice.no, 0))
    return difference_or_zero(ir_before(stmt), choice);
  if (is_unsigned && is_splat_of(choice.no, -1))
    return sum_or_most(ir_before(stmt), choice);
  return distance(ir_before(stmt), choice);
}

/* (a | b) - ((a ^ b) >> 1) rounds up, and (a & b) + ((a ^ b) >> 1) down. */
ir_value average_by_bits(ir_stmt stmt)
{
  enum ir_op op = ir_opcode(stmt), average = op == IR_SUB ? IR_AVERAGE_CEIL : IR_AVERAGE_FLOOR;
  ir_value result = ir_result(stmt), shifted[2], terms[2];
  if ((op != IR_ADD && op != IR_SUB) || !shape_of(result).is_vector ||
      !is_integer(shape_of(result)))
    return NO_VALUE;
  unsigned side = op == IR_SUB || is_made_by(IR_SHR, ir_operand(stmt, 1), result, shifted);
  if (!is_made_by(IR_SHR, ir_operand(stmt, side), result, shifted) || !is_splat_of(shifted[1], 1) ||
      !is_made_by(IR_XOR, shifted[0], result, terms) ||
      !combines(op == IR_SUB ? IR_OR : IR_AND, ir_operand(stmt, !side), terms[0], terms[1]))
    return NO_VALUE;
  ir_type type = ir_type_of(shifted[0]);
  if (!is_native_on_pieces(average, type))
    return NO_VALUE;
  ir_builder at = ir_before(stmt);
  for (unsigned i = 0; i < 2; i++)
    terms[i] = ir_build_bitcast(at, type, terms[i]);
  return build_on_pieces(at, average, type, terms);
}

/* The signed `x` of a mask of `x < 0`, or none. */
static ir_value negative_in(ir_value mask, ir_value like)
{
  ir_value shifted[2], truth = truth_behind(mask), lanes = NO_VALUE;
  struct order order;
  if (is_made_by(IR_SHR, mask, like, shifted) &&
      is_splat_of(shifted[1], 8 * shape_of(like).lane_size - 1))
    lanes = shifted[0];
  else if (IR_EXISTS(truth) && read_order(truth, &order) &&
           is_splat_of(order.large, order.is_strict ? 0 : -1))
    lanes = order.small;
  bool fits = IR_EXISTS(lanes) &&
              ir_types_match(ir_type_of(lanes), with_integer_lanes(ir_type_of(like), IR_SIGNED));
  return fits ? lanes : NO_VALUE;
}

/* (x ^ s) - s or (x + s) ^ s, where s is the mask of x < 0. */
ir_value absolute_by_sign(ir_stmt stmt)
{
  enum ir_op op = ir_opcode(stmt);
  ir_value result = ir_result(stmt);
  if ((op != IR_SUB && op != IR_XOR) || !shape_of(result).is_vector ||
      !is_integer(shape_of(result)))
    return NO_VALUE;
  for (unsigned side = op == IR_SUB; side < 2; side++) {
    ir_value mask = ir_operand(stmt, side), lanes = negative_in(mask, result);
    if (IR_EXISTS(lanes) &&
        combines(op == IR_SUB ? IR_XOR : IR_ADD, ir_operand(stmt, !side), lanes, mask) &&
        is_native_on_pieces(IR_ABS_UNSIGNED, ir_type_of(lanes)))
      return build_on_pieces(ir_before(stmt), IR_ABS_UNSIGNED,
                             with_integer_lanes(ir_type_of(result), IR_UNSIGNED), &lanes);
  }
  return NO_VALUE;
}
