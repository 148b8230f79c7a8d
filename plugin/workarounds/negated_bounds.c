/* GCC folds `-x < c` to `x > -c`, and misses that a lane of a vector `c` is the least integer,
   which has no negation. Our passes bring such statements together, and inlining may supply the
   constant later. So in a function that compares with what may become such a constant, signed
   vectors are negated as unsigned ones, which costs nothing.
   Tests: regress/negated-against-*.c. */
#include "plugin/workarounds/workarounds.h"

#include "passes/analysis/values.h"
#include "passes/operation/shorthand.h"

static bool is_signed_vector(ir_value value)
{
  return shape_of(value).is_vector && shape_of(value).kind == IR_SIGNED;
}

static bool is_negatable_constant(ir_value value)
{
  if (!ir_is_constant(value))
    return false;
  int64_t least = INT64_MIN >> (64 - lane_bits(value));
  for (unsigned lane = shape_of(value).lanes; lane-- > 0;)
    if (ir_constant_lane(value, lane) == least)
      return false;
  return true;
}

static bool may_order_against_least(ir_stmt stmt)
{
  return ir_is_order(ir_opcode(stmt)) && is_signed_vector(ir_operand(stmt, 0)) &&
         !is_negatable_constant(ir_operand(stmt, 0)) && !is_negatable_constant(ir_operand(stmt, 1));
}

static void negate_unsigned(ir_stmt negation)
{
  ir_builder at = ir_before(negation);
  ir_value operand = as_integers(at, IR_UNSIGNED, ir_operand(negation, 0));
  ir_value negative = ir_build(at, IR_NEG, ir_type_of(operand), &operand);
  ir_replace(negation, ir_build_bitcast(at, ir_type_of(ir_result(negation)), negative));
}

static void wrap_negations(void)
{
  unsigned count = 0;
  const ir_stmt *statements = ir_optimizing() && ir_has_vectors() ? ir_statements(&count) : NULL;
  bool is_at_risk = false;
  for (unsigned i = 0; i < count && !is_at_risk; i++)
    is_at_risk = may_order_against_least(statements[i]);
  for (unsigned i = 0; i < count && is_at_risk; i++)
    if (ir_opcode(statements[i]) == IR_NEG && is_signed_vector(ir_result(statements[i])))
      negate_unsigned(statements[i]);
}

const struct workaround negated_bounds = {GCC_OLDEST, GCC_NEWEST, wrap_negations};
