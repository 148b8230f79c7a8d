/* Keeps GCC 12's SLP vectorizer from a wrong reduction that our unrolling would expose.

   Where the terms of a sum are truths converted to integers, it can add up their masks, in which
   true is -1. So before it runs, each such conversion becomes a choice between 1 and 0. */
#include "plugin/ir/boundary.h"

void guard_truth_cast(gassign *cast)
{
  tree type = TREE_TYPE(gimple_assign_lhs(cast)), truth = gimple_assign_rhs1(cast);
  if (!CONVERT_EXPR_CODE_P(gimple_assign_rhs_code(cast)) || TREE_CODE(type) != INTEGER_TYPE ||
      !TYPE_OVERFLOW_WRAPS(type) || ir_shape_of(ir_type_of({truth})).kind != IR_TRUTH)
    return;
  gimple_stmt_iterator at = gsi_for_stmt(cast);
  gimple_assign_set_rhs_with_ops(&at, COND_EXPR, truth, build_one_cst(type), build_zero_cst(type));
  update_stmt(gsi_stmt(at));
}
