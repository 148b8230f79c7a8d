/* Where the terms of a sum are booleans converted to integers, the SLP vectorizer can add up their
   masks, in which true is -1. It does not once each is a choice between 1 and 0.
   Test: regress/sum-of-truths.c. */
#include "plugin/workarounds/statements.h"

static void select_for_cast(gassign *cast)
{
  tree type = TREE_TYPE(gimple_assign_lhs(cast)), truth = gimple_assign_rhs1(cast);
  if (!CONVERT_EXPR_CODE_P(gimple_assign_rhs_code(cast)) || TREE_CODE(type) != INTEGER_TYPE ||
      !TYPE_OVERFLOW_WRAPS(type) || ir_shape_of(ir_type_of({truth})).kind != IR_TRUTH)
    return;
  gimple_stmt_iterator at = gsi_for_stmt(cast);
  gimple_assign_set_rhs_with_ops(&at, COND_EXPR, truth, build_one_cst(type), build_zero_cst(type));
  update_stmt(gsi_stmt(at));
}

static void select_for_casts()
{
  if (cfun->has_unroll || ir_has_vectors())
    for_each_definition<gassign, select_for_cast>();
}

const workaround summed_booleans = {12, 13, select_for_casts};
