/* GCC lowers a comparison's lane to a negated boolean. If reassoc then merges two tests of one
   value, it makes true 1. It cannot see through a negation in integers.
   Test: regress/merged-lane-tests.c, on i386. */
#include "plugin/workarounds/statements.h"

static void negate_as_integer(gassign *negation)
{
  tree type = TREE_TYPE(gimple_assign_lhs(negation));
  if (gimple_assign_rhs_code(negation) != NEGATE_EXPR || TREE_CODE(type) != BOOLEAN_TYPE ||
      TYPE_PRECISION(type) == 1 || !type_has_mode_precision_p(type))
    return;
  ir_builder at = ir_before({negation});
  tree integer = build_nonstandard_integer_type(TYPE_PRECISION(type), true);
  ir_value number = emit_assignment(at, build1(NOP_EXPR, integer, gimple_assign_rhs1(negation)));
  number = emit_assignment(at, build1(NEGATE_EXPR, integer, unwrap(number)));
  gimple_assign_set_rhs_code(negation, VIEW_CONVERT_EXPR);
  gimple_assign_set_rhs1(negation, build1(VIEW_CONVERT_EXPR, type, unwrap(number)));
  update_stmt(negation);
}

const workaround negated_booleans = {GCC_OLDEST, GCC_NEWEST,
                                     for_each_definition<gassign, negate_as_integer>};
