/* x86 crashes on a choice between two integer constants by a comparison of floats, if one of them
   is part of another register or a view of one. So at the end, such a choice becomes logic.
   Test: regress/constants-by-cast-float.c. */
#include "plugin/workarounds/statements.h"

static bool is_viewed_float(tree value)
{
  gassign *view = safe_dyn_cast<gassign *>(unwrap(ir_definition({value})));
  tree_code code = view ? gimple_assign_rhs_code(view) : ERROR_MARK;
  return SCALAR_FLOAT_TYPE_P(TREE_TYPE(value)) &&
         (code == VIEW_CONVERT_EXPR || code == BIT_FIELD_REF);
}

static bool compares_viewed_float(tree condition)
{
  if (COMPARISON_CLASS_P(condition))
    return is_viewed_float(TREE_OPERAND(condition, 0)) ||
           is_viewed_float(TREE_OPERAND(condition, 1));
  gassign *test = safe_dyn_cast<gassign *>(unwrap(ir_definition({condition})));
  return test && TREE_CODE_CLASS(gimple_assign_rhs_code(test)) == tcc_comparison &&
         (is_viewed_float(gimple_assign_rhs1(test)) || is_viewed_float(gimple_assign_rhs2(test)));
}

static void choose_by_logic(gassign *choice)
{
  if (gimple_assign_rhs_code(choice) != COND_EXPR)
    return;
  tree condition = gimple_assign_rhs1(choice), if_true = gimple_assign_rhs2(choice),
       if_false = gimple_assign_rhs3(choice), type = TREE_TYPE(if_true);
  if (TREE_CODE(type) != INTEGER_TYPE || TREE_CODE(if_true) != INTEGER_CST ||
      TREE_CODE(if_false) != INTEGER_CST || !compares_viewed_float(condition))
    return;
  ir_builder at = ir_before({choice});
  /* A lane's boolean is signed, and would become -1. */
  tree truth = unwrap(emit_assignment(at, condition));
  truth = unwrap(emit_assignment(
      at, build2(NE_EXPR, boolean_type_node, truth, build_zero_cst(TREE_TYPE(truth)))));
  tree bit = unwrap(emit_assignment(at, build1(NOP_EXPR, type, truth)));
  tree mask = unwrap(emit_assignment(at, build1(NEGATE_EXPR, type, bit)));
  tree difference = int_const_binop(BIT_XOR_EXPR, if_true, if_false);
  tree flipped = unwrap(emit_assignment(at, build2(BIT_AND_EXPR, type, mask, difference)));
  gimple_stmt_iterator place = gsi_for_stmt(choice);
  gimple_assign_set_rhs_with_ops(&place, BIT_XOR_EXPR, flipped, if_false);
  update_stmt(gsi_stmt(place));
}

static void choose_all_by_logic()
{
  if (ir_function_is_changed())
    for_each_definition<gassign, choose_by_logic>();
}

const workaround chosen_constants = {GCC_OLDEST, 13, choose_all_by_logic};
