/* Keeps GCC from a crash that our conversions would expose.

   To extend the lanes of a short vector, x86 views its register as a whole one, which fails where
   that is a float's. So at the end, the bits pass through two complements, which later cancel. */
#include "plugin/ir/boundary.h"

static bool is_cast_of_float(tree value)
{
  gassign *cast = safe_dyn_cast<gassign *>(unwrap(ir_definition({value})));
  if (SCALAR_FLOAT_TYPE_P(TREE_TYPE(value)))
    return true;
  return cast && gimple_assign_rhs_code(cast) == VIEW_CONVERT_EXPR &&
         is_cast_of_float(TREE_OPERAND(gimple_assign_rhs1(cast), 0));
}

void guard_extension(gassign *stmt)
{
  if (!CONVERT_EXPR_CODE_P(gimple_assign_rhs_code(stmt)))
    return;
  tree narrow = gimple_assign_rhs1(stmt), type = TREE_TYPE(narrow);
  if (!VECTOR_INTEGER_TYPE_P(type) || ir_shape_of({type}).kind == IR_UNKNOWN ||
      int_size_in_bytes(type) > 8 || !is_cast_of_float(narrow))
    return;
  ir_builder at = ir_before({stmt});
  ir_type integer = ir_scalar_type(IR_UNSIGNED, int_size_in_bytes(type));
  ir_value bits = ir_build_bitcast(at, integer, {narrow});
  for (int i = 0; i < 2; i++)
    bits = ir_build(at, IR_NOT, integer, &bits);
  gimple_assign_set_rhs1(stmt, unwrap(ir_build_bitcast(at, {type}, bits)));
  update_stmt(stmt);
}
