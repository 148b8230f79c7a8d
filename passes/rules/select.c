/* Selects that are minima, maxima, absolute values or masked sums. */
#include "passes/rules/idioms.h"

#include "passes/analysis/range.h"
#include "passes/analysis/values.h"
#include "passes/operation/boolean.h"

bool read_order(ir_value truth, struct order *order)
{
  enum ir_op op = defining_op(truth);
  if (!ir_is_order(op))
    return false;
  bool swapped = op == IR_GT || op == IR_GE;
  *order = (struct order){defining_operand(truth, swapped), defining_operand(truth, !swapped),
                          op == IR_LT || op == IR_GT};
  return is_integer(shape_of(order->small));
}

bool stands_for(ir_value arm, ir_value compared, int step)
{
  int64_t bits;
  if (same_bytes(arm, compared))
    return true;
  struct ir_shape shape = shape_of(compared);
  if (!uniform_constant(compared, &bits) || shape.lane_size == 8 || !ir_is_constant(arm) ||
      !range_contains(range_of_type(shape.kind, shape.lane_size),
                      (struct range){bits + step, bits + step}))
    return false;
  return same_bytes(arm, ir_constant(ir_type_of(compared), bits + step));
}

/* Is `arm` the value `x` already bounded from the other side, by a constant short of `bound`? */
static bool is_half_clamp(ir_value arm, enum ir_op op, ir_value x, ir_value bound)
{
  int64_t theirs, ours;
  arm = without_bitcasts(arm);
  if (defining_op(arm) != op || !ir_types_match(ir_type_of(arm), ir_type_of(x)) ||
      !same_bytes(defining_operand(arm, 0), x) ||
      !uniform_constant(defining_operand(arm, 1), &theirs) || !ir_is_constant(bound) ||
      !uniform_constant(byte_map_constant(byte_map_of(bound, 0, shape_of(x).size), ir_type_of(x)),
                        &ours))
    return false;
  if (shape_of(x).kind == IR_UNSIGNED && (theirs < 0 || ours < 0))
    return false;
  return op == IR_MAX ? theirs <= ours : theirs >= ours;
}

static ir_value build_extreme(ir_builder at, enum ir_op op, ir_type type, ir_value a, ir_value b)
{
  a = ir_build_bitcast(at, type, a);
  b = ir_build_bitcast(at, type, b);
  return ir_is_constant(a) ? build_binary(at, op, b, a) : build_binary(at, op, a, b);
}

/* GCC spells the negation of `a - b` as `b - a`. */
static bool is_negation_of(ir_value negation, ir_value x)
{
  negation = without_bitcasts(negation);
  if (!is_integer(shape_of(negation)) || shape_of(negation).lanes != shape_of(x).lanes)
    return false;
  if (defining_op(negation) == IR_NEG)
    return same_bytes(defining_operand(negation, 0), x);
  return defining_op(negation) == IR_SUB && defining_op(x) == IR_SUB &&
         same_bytes(defining_operand(negation, 0), defining_operand(x, 1)) &&
         same_bytes(defining_operand(negation, 1), defining_operand(x, 0));
}

static ir_value as_extreme(ir_builder at, ir_value truth, ir_value yes, ir_value no)
{
  struct order order;
  if (!read_order(truth, &order) || shape_of(order.small).size != shape_of(yes).size)
    return NO_VALUE;
  ir_value small = order.small, large = order.large;
  ir_type type = ir_type_of(small);
  /* x < 8 is x <= 7, so either constant may be the arm. */
  int step = order.is_strict ? 1 : -1;
  if ((same_bytes(yes, small) && stands_for(no, large, -step)) ||
      (stands_for(yes, small, step) && same_bytes(no, large)))
    return build_extreme(at, IR_MIN, type, yes, no);
  if ((same_bytes(no, small) && stands_for(yes, large, -step)) ||
      (stands_for(no, small, step) && same_bytes(yes, large)))
    return build_extreme(at, IR_MAX, type, yes, no);

  if ((stands_for(yes, small, step) && is_half_clamp(no, IR_MAX, large, yes)) ||
      (stands_for(no, large, -step) && is_half_clamp(yes, IR_MAX, small, no)))
    return build_extreme(at, IR_MIN, type, yes, no);
  if ((stands_for(yes, large, -step) && is_half_clamp(no, IR_MIN, small, yes)) ||
      (stands_for(no, small, step) && is_half_clamp(yes, IR_MIN, large, no)))
    return build_extreme(at, IR_MAX, type, yes, no);

  bool of_small = is_splat_of(large, 0) && same_bytes(no, small) && is_negation_of(yes, small);
  bool of_large = is_splat_of(small, 0) && same_bytes(yes, large) && is_negation_of(no, large);
  if (shape_of(small).kind == IR_SIGNED && (of_small || of_large))
    return build_on_pieces(at, IR_ABS_UNSIGNED, with_integer_lanes(type, IR_UNSIGNED),
                           of_small ? &small : &large);
  return NO_VALUE;
}

/* The float type that an arm had before it was cast for the sake of the logic, or none. */
static ir_type float_behind(ir_value arm, unsigned lanes)
{
  arm = without_bitcasts(arm);
  struct ir_shape shape = shape_of(arm);
  return shape.kind == IR_FLOAT && shape.lanes == lanes && shape.lane_size >= 4 ? ir_type_of(arm)
                                                                                : (ir_type){NULL};
}

/* Floats are selected as floats: the target has other instructions for them, and knows its own
   minimum and maximum when it sees them. */
static ir_type type_to_select(ir_value truth, ir_value yes, ir_value no)
{
  unsigned lanes = shape_of(truth).lanes, size = shape_of(yes).size;
  ir_type first = float_behind(yes, lanes), second = float_behind(no, lanes);
  if (!IR_EXISTS(first) && ir_is_constant(yes) && !is_splat_of(yes, 0) && ir_floats_keep_bits())
    first = second;
  if (!IR_EXISTS(second) && ir_is_constant(no) && !is_splat_of(no, 0) && ir_floats_keep_bits())
    second = first;
  if (IR_EXISTS(first) && IR_EXISTS(second) && ir_target_floats_exact())
    return first;
  return ir_vector_type(ir_scalar_type(IR_SIGNED, size / lanes), lanes);
}

ir_value build_best_select(ir_builder at, ir_value truth, ir_value yes, ir_value no)
{
  if (same_bytes(yes, no))
    return yes;
  ir_value extreme = as_extreme(at, truth, yes, no);
  if (IR_EXISTS(extreme))
    return extreme;
  ir_type type = type_to_select(truth, yes, no);
  yes = ir_build_bitcast(at, type, without_bitcasts(yes));
  return ir_build(at, IR_SELECT, type,
                  (ir_value[]){truth, yes, ir_build_bitcast(at, type, without_bitcasts(no))});
}

ir_value simpler_select(ir_stmt stmt)
{
  if (ir_opcode(stmt) != IR_SELECT || !shape_of(ir_operand(stmt, 0)).is_vector ||
      !is_number(shape_of(ir_result(stmt))))
    return NO_VALUE;
  ir_value truth = ir_operand(stmt, 0), yes = ir_operand(stmt, 1), no = ir_operand(stmt, 2);
  ir_type type = type_to_select(truth, yes, no);
  if (is_integer(shape_of(yes)) && ir_shape_of(type).kind == IR_FLOAT &&
      ir_types_match(ir_truth_type(type), ir_type_of(truth)))
    return build_best_select(ir_before(stmt), truth, yes, no);
  return as_extreme(ir_before(stmt), truth, yes, no);
}

/* The select of `m ? x : 0` or `m ? 0 : x` that nothing but `operand` reads, or none. */
static ir_stmt select_with_zero(ir_value operand)
{
  ir_value select = without_bitcasts(operand);
  if (defining_op(select) != IR_SELECT ||
      shape_of(defining_operand(select, 0)).lanes != shape_of(operand).lanes ||
      !shape_of(defining_operand(select, 0)).is_vector || !is_integer(shape_of(select)))
    return (ir_stmt){NULL};
  bool has_zero =
      is_splat_of(defining_operand(select, 1), 0) || is_splat_of(defining_operand(select, 2), 0);
  return has_zero && has_one_reader(operand) && has_one_reader(select) ? ir_definition(select)
                                                                       : (ir_stmt){NULL};
}

/* a + (m ? b : 0) is m ? a + b : a, which is one instruction under a mask register. */
ir_value operation_under_mask(ir_stmt stmt)
{
  enum ir_op op = ir_opcode(stmt);
  struct ir_shape shape = shape_of(ir_result(stmt));
  if ((op != IR_ADD && op != IR_SUB) || !shape.is_vector || !is_integer(shape) ||
      !has_mask_registers(ir_type_of(ir_result(stmt))))
    return NO_VALUE;
  unsigned side = op == IR_SUB || IR_EXISTS(select_with_zero(ir_operand(stmt, 1)));
  ir_stmt select = select_with_zero(ir_operand(stmt, side));
  if (!IR_EXISTS(select) || !ir_same_loop(select, stmt))
    return NO_VALUE;
  /* Inactive lanes must not overflow. */
  ir_builder at = ir_before(stmt);
  ir_type type = with_integer_lanes(ir_type_of(ir_result(stmt)), IR_UNSIGNED);
  ir_value start = ir_build_bitcast(at, type, ir_operand(stmt, !side));
  ir_value operands[] = {ir_operand(select, 0), start, start};
  unsigned arm = is_splat_of(ir_operand(select, 1), 0) ? 2 : 1;
  operands[arm] = build_binary(at, op, start, ir_build_bitcast(at, type, ir_operand(select, arm)));
  return ir_build(at, IR_SELECT, type, operands);
}
