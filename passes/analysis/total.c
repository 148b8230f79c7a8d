#include "passes/analysis/total.h"

#include "passes/analysis/values.h"

bool is_step_of_total(ir_stmt stmt)
{
  enum ir_op op = ir_opcode(stmt);
  if (op != IR_SUB && op != IR_NEG && !ir_op_is(op, IR_IS_ASSOCIATIVE))
    return false;
  struct ir_shape shape = shape_of(ir_result(stmt));
  return !shape.is_vector && (is_integer(shape) || (shape.kind == IR_TRUTH && ir_is_bitwise(op)));
}

/* None unless it has exactly one. */
static ir_stmt only_user(ir_value value)
{
  unsigned count;
  const ir_stmt *users = ir_users(value, &count);
  return count == 1 ? users[0] : (ir_stmt){NULL};
}

static bool is_cast(enum ir_op op) { return op == IR_CONVERT || op == IR_BITCAST; }

/* Is the integer, however it is cast, added to a total that the loop carries? */
static bool goes_into_total(ir_value term)
{
  ir_stmt user = only_user(term);
  if (!IR_EXISTS(user) || !is_integer(shape_of(term)))
    return false;
  if (is_cast(ir_opcode(user)))
    return goes_into_total(ir_result(user));
  for (unsigned i = 0; is_step_of_total(user) && i < ir_operand_count(user); i++) {
    ir_value total = ir_operand(user, i);
    while (is_cast(defining_op(total)))
      total = defining_operand(total, 0);
    if (defining_op(total) == IR_PHI)
      return true;
  }
  return false;
}

static bool compares_lanes(ir_stmt stmt)
{
  if (!ir_is_plain_comparison(ir_opcode(stmt)))
    return false;
  for (unsigned side = 0; side < 2; side++)
    if (defining_op(ir_operand(stmt, side)) != IR_LOAD &&
        !ir_is_invariant(ir_operand(stmt, side), stmt))
      return false;
  return true;
}

bool is_total_of_lanes(const ir_stmt *body, unsigned count)
{
  unsigned loads = 0, plain_terms = 0, compared = 0, comparisons = 0, opaque = 0;
  for (const ir_stmt *stmt = body; stmt < body + count; stmt++) {
    enum ir_op op = ir_opcode(*stmt);
    if (op == IR_STORE || op == IR_SELECT ||
        (ir_is_lanewise(op) && shape_of(ir_result(*stmt)).kind == IR_FLOAT))
      return false;
    opaque += op == IR_OPAQUE;
    comparisons += ir_is_comparison(op);
    if (op != IR_LOAD)
      continue;
    ir_stmt user = only_user(ir_result(*stmt));
    loads++;
    plain_terms += goes_into_total(ir_result(*stmt));
    compared += IR_EXISTS(user) && compares_lanes(user);
  }
  /* The test that ends the loop is opaque. Any other such statement is a branch or a call. */
  return opaque == 1 && (comparisons == 0 ? loads == 1 && plain_terms == 1
                                          : comparisons == 1 && compared == loads);
}
