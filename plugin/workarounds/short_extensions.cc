/* To extend the lanes of a short vector, x86 views its register as a whole one. That crashes where
   the register holds floats, or is part of two words. So at the end, the bits pass through two
   complements, which later cancel.
   Tests: regress/float-bytes-widened.c, half-pair-widened.c and half-of-bytes-widened.c. */
#include "plugin/workarounds/statements.h"

#ifdef TARGET_SSE4_1
static bool is_in_other_register(tree value)
{
  if (TREE_CODE(value) != SSA_NAME)
    return false;
  tree type = TREE_TYPE(value);
  bool is_long = SCALAR_INT_MODE_P(TYPE_MODE(type)) && int_size_in_bytes(type) > UNITS_PER_WORD;
  if (is_long || (FLOAT_TYPE_P(type) && (!VECTOR_TYPE_P(type) || int_size_in_bytes(type) < 16)))
    return true;
  gassign *move = safe_dyn_cast<gassign *>(unwrap(ir_definition({value})));
  tree_code code = move ? gimple_assign_rhs_code(move) : ERROR_MARK;
  if (code == VIEW_CONVERT_EXPR || code == BIT_FIELD_REF)
    return is_in_other_register(TREE_OPERAND(gimple_assign_rhs1(move), 0));
  /* At -Og, the fences around conversions stay to the end. */
  return (CONVERT_EXPR_CODE_P(code) || code == PAREN_EXPR || code == SSA_NAME) &&
         is_in_other_register(gimple_assign_rhs1(move));
}

static void copy_through_integer(gassign *stmt)
{
  if (!CONVERT_EXPR_CODE_P(gimple_assign_rhs_code(stmt)))
    return;
  tree narrow = gimple_assign_rhs1(stmt), type = TREE_TYPE(narrow);
  if (!VECTOR_INTEGER_TYPE_P(type) || ir_shape_of({type}).kind == IR_UNKNOWN ||
      int_size_in_bytes(type) > 8 || !is_in_other_register(narrow))
    return;
  ir_builder at = ir_before({stmt});
  ir_type integer = ir_scalar_type(IR_UNSIGNED, int_size_in_bytes(type));
  ir_value bits = ir_build_bitcast(at, integer, {narrow});
  for (int i = 0; i < 2; i++)
    bits = ir_build(at, IR_NOT, integer, &bits);
  gimple_assign_set_rhs1(stmt, unwrap(ir_build_bitcast(at, {type}, bits)));
  update_stmt(stmt);
}
#else
static void copy_through_integer(gassign *) {}
#endif

const workaround short_extensions = {GCC_OLDEST, GCC_NEWEST,
                                     for_each_definition<gassign, copy_through_integer>};
