/* GCC folds `-x < c` to `x > -c`, and misses that a lane of a vector `c` is the least integer,
   which has no negation. Our passes bring such statements together. So in a function that compares
   with such a constant, signed vectors are negated as unsigned ones, which costs nothing. Test:
   regress/negated-against-least.c. */
#include "plugin/workarounds/statements.h"

static bool is_signed_vector(tree type)
{
  return VECTOR_INTEGER_TYPE_P(type) && TYPE_OVERFLOW_UNDEFINED(type);
}

static bool has_least_lane(tree value)
{
  if (TREE_CODE(value) != VECTOR_CST || !is_signed_vector(TREE_TYPE(value)))
    return false;
  for (unsigned i = 0; i < vector_cst_encoded_nelts(value); i++)
    if (wi::only_sign_bit_p(wi::to_wide(VECTOR_CST_ENCODED_ELT(value, i))))
      return true;
  return false;
}

static bool is_ordered_against_least(ir_stmt stmt)
{
  return ir_is_order(ir_opcode(stmt)) && (has_least_lane(unwrap(ir_operand(stmt, 0))) ||
                                          has_least_lane(unwrap(ir_operand(stmt, 1))));
}

static void negate_unsigned(ir_stmt negation)
{
  ir_builder at = ir_before(negation);
  ir_value operand = ir_operand(negation, 0);
  ir_type type = ir_type_of(operand), wrapping = {unsigned_type_for(unwrap(type))};
  operand = ir_build_bitcast(at, wrapping, operand);
  ir_replace(negation, ir_build_bitcast(at, type, ir_build(at, IR_NEG, wrapping, &operand)));
}

static void wrap_negations()
{
  unsigned count = 0;
  const ir_stmt *statements = ir_function_is_changed() ? ir_statements(&count) : nullptr;
  if (std::none_of(statements, statements + count, is_ordered_against_least))
    return;
  for (const ir_stmt *stmt = statements; stmt < statements + count; stmt++)
    if (ir_opcode(*stmt) == IR_NEG && is_signed_vector(TREE_TYPE(unwrap(ir_result(*stmt)))))
      negate_unsigned(*stmt);
}

const workaround negated_bounds = {GCC_OLDEST, GCC_NEWEST, wrap_negations};
