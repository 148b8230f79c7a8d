/* GCC lets variables share a place in the frame by where their names appear. It may reuse an
   address from an earlier life of a variable, whose later life it then misses. We take the address
   of a local that the source only indexes, so such a one keeps its place until the function ends.
   Test: regress/indexed-local-keeps-its-place.c. */
#include "plugin/workarounds/statements.h"

#include "plugin/ir/objects.h"

static const char attribute[] = "lanewise address";

static bool is_marked(tree variable)
{
  return lookup_attribute(attribute, DECL_ATTRIBUTES(variable));
}

void take_address_of(tree variable)
{
  TREE_ADDRESSABLE(variable) = true;
  /* Only the widening of loops addresses a larger one, as GCC's vectorizer would. */
  if (!auto_var_in_fn_p(variable, cfun->decl) ||
      int_size_in_bytes(TREE_TYPE(variable)) > IR_MAX_ADDRESSED_LOCAL)
    return;
  /* An inlined parameter keeps only its origin. */
  for (tree marked : {variable, DECL_ORIGIN(variable)})
    if (!is_marked(marked))
      DECL_ATTRIBUTES(marked) =
          tree_cons(get_identifier(attribute), NULL_TREE, DECL_ATTRIBUTES(marked));
}

static void remove_end_of_life(gassign *stmt)
{
  tree variable = gimple_assign_lhs(stmt);
  if (!gimple_clobber_p(stmt) || !VAR_P(variable) || !TREE_ADDRESSABLE(variable) ||
      !(is_marked(variable) || is_marked(DECL_ORIGIN(variable))))
    return;
  gimple_stmt_iterator at = gsi_for_stmt(stmt);
  unlink_stmt_vdef(stmt);
  gsi_remove(&at, true);
  release_defs(stmt);
}

static void prolong_lives() { for_each_present_statement<gassign, remove_end_of_life>(); }

const workaround reused_addresses = {GCC_OLDEST, GCC_NEWEST, prolong_lives};
