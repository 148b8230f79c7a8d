/* When GCC folds a select and a bitcast into a masked operation, it may give that the select's type
   and leave the operands theirs, and then crash. So at the end, the bitcast is taken out again.
   Tests: regress/recast-negation.c and recast-conditional.c. */
#include "plugin/workarounds/statements.h"

static bool is_conditional(gcall *call)
{
  return gimple_call_internal_p(call) &&
         (conditional_internal_fn_code(gimple_call_internal_fn(call)) != ERROR_MARK ||
          get_unconditional_internal_fn(gimple_call_internal_fn(call)) != IFN_LAST);
}

static void take_out_bitcast(gcall *call)
{
  tree result = gimple_call_lhs(call);
  if (!is_conditional(call) || !result || stmt_ends_bb_p(call))
    return;
  tree type = TREE_TYPE(gimple_call_arg(call, 1));
  if (!VECTOR_TYPE_P(type) || types_compatible_p(TREE_TYPE(result), type))
    return;
  /* The inactive lanes are the last vector; a length may follow them. */
  tree *otherwise = gimple_call_arg_ptr(call, gimple_call_num_args(call) - 1);
  while (!VECTOR_TYPE_P(TREE_TYPE(*otherwise)))
    otherwise--;
  *otherwise = unwrap(ir_build_bitcast(ir_before({call}), {type}, {*otherwise}));
  gimple_call_set_lhs(call, make_ssa_name(type));
  update_stmt(call);
  gimple_stmt_iterator at = gsi_for_stmt(call);
  tree cast = build1(VIEW_CONVERT_EXPR, TREE_TYPE(result), gimple_call_lhs(call));
  gsi_insert_after(&at, gimple_build_assign(result, cast), GSI_SAME_STMT);
}

const workaround recast_conditionals = {GCC_OLDEST, GCC_NEWEST,
                                        for_each_definition<gcall, take_out_bitcast>};
