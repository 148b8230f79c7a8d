/* Keeps GCC 12's SLP vectorizer from a wrong reduction that our unrolling would expose.

   Where the terms of a sum are truths converted to integers, it can add up their masks, in which
   true is -1. So before it runs, each such conversion becomes a choice between 1 and 0. */
#include "plugin/ir/boundary.h"

static void guard_slp(void *pass, void *)
{
  if (strcmp(static_cast<opt_pass *>(pass)->name, "slp") != 0 ||
      !(cfun->has_unroll || ir_has_vectors()))
    return;
  unsigned version;
  tree name;
  FOR_EACH_SSA_NAME(version, name, cfun)
  {
    gassign *cast = safe_dyn_cast<gassign *>(SSA_NAME_DEF_STMT(name));
    tree type = TREE_TYPE(name);
    if (!cast || !gimple_bb(cast) || TREE_CODE(type) != INTEGER_TYPE ||
        !TYPE_OVERFLOW_WRAPS(type) || !CONVERT_EXPR_CODE_P(gimple_assign_rhs_code(cast)) ||
        ir_shape_of(ir_type_of(ir_operand({cast}, 0))).kind != IR_TRUTH)
      continue;
    gimple_stmt_iterator at = gsi_for_stmt(cast);
    gimple_assign_set_rhs_with_ops(&at, COND_EXPR, gimple_assign_rhs1(cast), build_one_cst(type),
                                   build_zero_cst(type));
    update_stmt(gsi_stmt(at));
  }
}

void register_reduction_guard(const char *plugin_name)
{
  if (GCC_SUMS_MASKS)
    register_callback(plugin_name, PLUGIN_PASS_EXECUTION, guard_slp, nullptr);
}
