/* Keeps GCC from a crash that our plain accesses would expose.

   It gives the vectorizer's masked calls their pointer as the address of an addressing mode, and
   its value numbering cannot read through that. So such a pointer is computed by arithmetic. */
#include "plugin/ir/boundary.h"

void guard_address(tree pointer)
{
  gassign *definition = safe_dyn_cast<gassign *>(unwrap(ir_definition({pointer})));
  if (!definition || gimple_assign_rhs_code(definition) != ADDR_EXPR)
    return;
  tree reference = TREE_OPERAND(gimple_assign_rhs1(definition), 0);
  if (TREE_CODE(reference) != TARGET_MEM_REF)
    return;
  gimple_stmt_iterator at = gsi_for_stmt(definition);
  tree sum = unshare_expr(tree_mem_ref_addr(TREE_TYPE(pointer), reference));
  sum = force_gimple_operand_gsi(&at, sum, true, NULL_TREE, true, GSI_SAME_STMT);
  gimple_assign_set_rhs_from_tree(&at, sum);
  update_stmt(gsi_stmt(at));
}
