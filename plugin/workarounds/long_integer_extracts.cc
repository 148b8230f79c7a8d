/* GCC crashes on a short vector that is cut from an integer of two words, as its folder makes of a
   copy of 16 bytes, or of 8 on a 32-bit target. So at the end, such a part is cut as an integer.
   Test: regress/copied-bytes-widened.c, which also passes without this. */
#include "plugin/workarounds/statements.h"

static bool is_long_integer(tree value)
{
  gassign *cast = safe_dyn_cast<gassign *>(unwrap(ir_definition({value})));
  if (cast && gimple_assign_rhs_code(cast) == VIEW_CONVERT_EXPR && VECTOR_TYPE_P(TREE_TYPE(value)))
    return is_long_integer(TREE_OPERAND(gimple_assign_rhs1(cast), 0));
  return INTEGRAL_TYPE_P(TREE_TYPE(value)) && TYPE_PRECISION(TREE_TYPE(value)) > BITS_PER_WORD;
}

static void extract_as_integer(gassign *stmt)
{
  if (gimple_assign_rhs_code(stmt) != BIT_FIELD_REF)
    return;
  tree extract = gimple_assign_rhs1(stmt), type = TREE_TYPE(extract),
       whole = TREE_OPERAND(extract, 0);
  if (!VECTOR_TYPE_P(type) || VECTOR_BOOLEAN_TYPE_P(type) ||
      int_size_in_bytes(type) > UNITS_PER_WORD || TREE_CODE(whole) != SSA_NAME ||
      !is_long_integer(whole))
    return;
  tree integer = unwrap(ir_scalar_type(IR_UNSIGNED, int_size_in_bytes(type)));
  ir_value bits = emit_assignment(
      ir_before({stmt}),
      build3(BIT_FIELD_REF, integer, whole, TREE_OPERAND(extract, 1), TREE_OPERAND(extract, 2)));
  gimple_assign_set_rhs_code(stmt, VIEW_CONVERT_EXPR);
  gimple_assign_set_rhs1(stmt, build1(VIEW_CONVERT_EXPR, type, unwrap(bits)));
  update_stmt(stmt);
}

const workaround long_integer_extracts = {GCC_OLDEST, GCC_NEWEST,
                                          for_each_definition<gassign, extract_as_integer>};
