/* GCC folds a part of a cast constructor to a cast whose operand is a smaller constructor. Its
   partial redundancy elimination does not see the values in there, and may hoist the cast above
   them. So before that pass, the constructor gets a statement of its own.
   Test: regress/cast-constructor-parts.c. */
#include "plugin/workarounds/statements.h"

static void name_constructor(gassign *cast)
{
  if (gimple_assign_rhs_code(cast) != VIEW_CONVERT_EXPR)
    return;
  tree *operand = &TREE_OPERAND(gimple_assign_rhs1(cast), 0);
  if (TREE_CODE(*operand) != CONSTRUCTOR)
    return;
  *operand = unwrap(emit_assignment(ir_before({cast}), *operand));
  update_stmt(cast);
}

const workaround cast_constructors = {GCC_OLDEST, 13,
                                      for_each_definition<gassign, name_constructor>};
