/* GCC gives the vectorizer's masked calls their pointer as the address of an addressing mode. Its
   value numbering crashes on a plain access through that. So such a pointer is computed by
   arithmetic before the call is replaced.
   Test: regress/vectorized-store-address.c. */
#include "plugin/workarounds/statements.h"

const workaround masked_addresses = {GCC_OLDEST, 15, nullptr};

void compute_address(tree pointer)
{
  gassign *definition = safe_dyn_cast<gassign *>(unwrap(ir_definition({pointer})));
  if (!is_needed(masked_addresses) || !definition ||
      gimple_assign_rhs_code(definition) != ADDR_EXPR)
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
