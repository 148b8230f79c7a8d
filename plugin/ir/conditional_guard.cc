/* Keeps GCC from a crash that our pieces would expose.

   When it folds a select and a bitcast into a masked operation, it may give that the select's type
   and leave the operands theirs. So at the end, the bitcast is taken out again. */
#include "plugin/ir/boundary.h"

void guard_conditional(gcall *call)
{
  if (!gimple_call_internal_p(call))
    return;
  tree_code code = conditional_internal_fn_code(gimple_call_internal_fn(call));
  if (code == ERROR_MARK || !gimple_call_lhs(call) || stmt_ends_bb_p(call))
    return;
  tree result = gimple_call_lhs(call), type = TREE_TYPE(gimple_call_arg(call, 1));
  if (types_compatible_p(TREE_TYPE(result), type))
    return;
  tree *otherwise = gimple_call_arg_ptr(call, 1 + TREE_CODE_LENGTH(code));
  *otherwise = unwrap(ir_build_bitcast(ir_before({call}), {type}, {*otherwise}));
  gimple_call_set_lhs(call, make_ssa_name(type));
  update_stmt(call);
  gimple_stmt_iterator at = gsi_for_stmt(call);
  tree cast = build1(VIEW_CONVERT_EXPR, TREE_TYPE(result), gimple_call_lhs(call));
  gsi_insert_after(&at, gimple_build_assign(result, cast), GSI_SAME_STMT);
}
