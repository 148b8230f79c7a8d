/* GCC 16 takes a scalar _Float16 that was an integer to be finite, though 65520 already overflows,
   and folds away tests for infinity. It makes no such claim for one that was a float. So the
   conversion goes through a float, behind a fence. That rounds only once: a float holds exactly
   every integer that does not overflow.
   Test: regress/infinite-halves.c. */
#include "plugin/workarounds/statements.h"

static void convert_through_float(gassign *conversion)
{
  tree half = TREE_TYPE(gimple_assign_lhs(conversion)), integer = gimple_assign_rhs1(conversion);
  if (gimple_assign_rhs_code(conversion) != FLOAT_EXPR || !SCALAR_FLOAT_TYPE_P(half))
    return;
  int magnitude_bits = TYPE_PRECISION(TREE_TYPE(integer)) - !TYPE_UNSIGNED(TREE_TYPE(integer));
  const real_format *format = REAL_MODE_FORMAT(TYPE_MODE(half));
  if (format->emax != 16 || magnitude_bits < format->emax)
    return;
  ir_builder at = ir_before({conversion});
  ir_value single = emit_assignment(at, build1(FLOAT_EXPR, float_type_node, integer));
  gimple_assign_set_rhs_code(conversion, NOP_EXPR);
  gimple_assign_set_rhs1(conversion, unwrap(emit_fence(at, single)));
  update_stmt(conversion);
  reset_flow_sensitive_info(gimple_assign_lhs(conversion));
}

static void convert_through_floats()
{
  if (is_our_function())
    for_each_definition<gassign, convert_through_float>();
}

const workaround infinite_halves = {16, GCC_NEWEST, convert_through_floats};
