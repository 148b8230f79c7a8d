/* Folds logic on vectors, for the lanes in which a mask is known. */
#include "passes/analysis/blend.h"

#include "passes/analysis/predicate.h"
#include "passes/analysis/values.h"
#include "plugin/ir/masked.h"

enum { MAX_DEPTH = 5 };

struct assumption {
  ir_value mask, truth;
  bool is_active;
};

static bool is_inverse(ir_value a, ir_value b)
{
  enum ir_op op = defining_op(a);
  if (op == IR_NOT)
    return IR_SAME(defining_operand(a, 0), b);
  return ir_is_plain_comparison(op) && defining_op(b) != IR_OPAQUE &&
         defining_op(b) ==
             ir_inverted_comparison(op, shape_of(defining_operand(a, 0)).kind == IR_FLOAT) &&
         ir_values_match(defining_operand(a, 0), defining_operand(b, 0)) &&
         ir_values_match(defining_operand(a, 1), defining_operand(b, 1));
}

/* Is each bit of those lanes of `other` known to be `is_set`? */
static bool is_known(const struct assumption *given, ir_value other, bool is_set)
{
  if (is_set != given->is_active)
    return IR_EXISTS(given->truth) && shape_of(other).kind == IR_TRUTH &&
           (is_inverse(other, given->truth) || is_inverse(given->truth, other));
  return is_set ? mask_covers(other, given->mask) && predicate_of(other).saturated
                : mask_covers(given->mask, other);
}

static ir_value filled_like(ir_value value, int64_t bits)
{
  return ir_constant(with_integer_lanes(ir_type_of(value), IR_UNSIGNED), bits);
}

static ir_value fold(const struct assumption *given, ir_value value, unsigned depth);

/* `a op b` without a statement, or none. */
static ir_value fold_logic(const struct assumption *given, enum ir_op op, ir_value a, ir_value b,
                           unsigned depth)
{
  if (is_splat_of(a, op == IR_AND ? -1 : 0))
    return b;
  if (op != IR_XOR)
    return is_splat_of(a, op == IR_AND ? 0 : -1) ? a : (ir_value){0};
  for (unsigned i = 0; i < 2 && defining_op(a) == IR_XOR; i++)
    if (same_bytes(fold(given, defining_operand(a, i), depth), b))
      return fold(given, defining_operand(a, 1 - i), depth);
  return (ir_value){0};
}

static ir_value fold_statement(const struct assumption *given, ir_value value, unsigned depth)
{
  enum ir_op op = defining_op(value);
  ir_stmt definition = ir_definition(value);
  struct ir_conditional conditional;
  struct ir_masked_call call;
  if (op == IR_SELECT && shape_of(defining_operand(value, 0)).is_vector) {
    for (unsigned arm = 1; arm <= 2; arm++)
      if (is_known(given, defining_operand(value, 0), arm == 1))
        return fold(given, defining_operand(value, arm), depth);
  } else if (IR_EXISTS(definition) && ir_reads_conditional(definition, &conditional)) {
    if (is_known(given, conditional.truth, false))
      return fold(given, conditional.otherwise, depth);
  } else if (op == IR_NOT) {
    ir_value operand = fold(given, defining_operand(value, 0), depth);
    if (is_splat_of(operand, 0) || is_splat_of(operand, -1))
      return filled_like(value, is_splat_of(operand, 0) ? -1 : 0);
  } else if (ir_is_bitwise(op)) {
    ir_value a = fold(given, defining_operand(value, 0), depth);
    ir_value b = fold(given, defining_operand(value, 1), depth);
    ir_value folded = fold_logic(given, op, a, b, depth);
    return IR_EXISTS(folded) ? folded : fold_logic(given, op, b, a, depth);
  } else if (IR_EXISTS(definition) && ir_reads_masked_builtin(definition, &call) &&
             is_known(given, call.mask, false)) {
    return fold(given, call.value, depth);
  }
  return (ir_value){0};
}

static ir_value fold(const struct assumption *given, ir_value value, unsigned depth)
{
  if (ir_is_constant(value))
    return value;
  if (is_known(given, value, true) || is_known(given, value, false))
    return filled_like(value, is_known(given, value, true) ? -1 : 0);
  if (defining_op(value) == IR_BITCAST) {
    struct ir_shape source = shape_of(defining_operand(value, 0));
    if (source.is_vector && is_number(source))
      return fold(given, defining_operand(value, 0), depth);
  }
  ir_value folded = depth ? fold_statement(given, value, depth - 1) : (ir_value){0};
  return IR_EXISTS(folded) ? folded : value;
}

ir_value value_where(ir_value value, ir_value mask, bool is_active)
{
  struct assumption given = {mask, predicate_of(mask).truth, is_active};
  return fold(&given, value, MAX_DEPTH);
}
