/* GCC 16 takes a scalar float that was an integer to be finite, though 65520 overflows a _Float16
   and the largest integers of 128 bits a float. It folds away tests for infinity. It makes no such
   claim for one that was a wider float, so a _Float16 goes through a float, behind a fence. That
   rounds only once: a float holds exactly every integer that does not overflow. No such way leads
   to a float, which an `asm` hides instead.
   Test: regress/infinite-halves.c. */
#include "plugin/workarounds/statements.h"

static bool may_overflow(tree to, tree from)
{
  return TYPE_PRECISION(from) - !TYPE_UNSIGNED(from) >= REAL_MODE_FORMAT(TYPE_MODE(to))->emax;
}

static void convert_unseen(gassign *conversion)
{
  tree type = TREE_TYPE(gimple_assign_lhs(conversion)), integer = gimple_assign_rhs1(conversion);
  if (gimple_assign_rhs_code(conversion) != FLOAT_EXPR || !SCALAR_FLOAT_TYPE_P(type) ||
      DECIMAL_FLOAT_TYPE_P(type) || TREE_CODE(TREE_TYPE(integer)) != INTEGER_TYPE ||
      !may_overflow(type, TREE_TYPE(integer)) || stmt_ends_bb_p(conversion))
    return;
  ir_builder at = ir_before({conversion});
  if (REAL_MODE_FORMAT(TYPE_MODE(type))->emax < REAL_MODE_FORMAT(SFmode)->emax) {
    ir_value single = emit_assignment(at, build1(FLOAT_EXPR, float_type_node, integer));
    gimple_assign_set_rhs_code(conversion, NOP_EXPR);
    gimple_assign_set_rhs1(conversion, unwrap(emit_fence(at, single)));
  } else if (TREE_CODE(integer) == SSA_NAME && TYPE_PRECISION(TREE_TYPE(integer)) == 128 &&
             !is_a<gasm *>(SSA_NAME_DEF_STMT(integer))) {
    tree real =
        unwrap(emit_assignment(at, build1(FLOAT_EXPR, type, emit_hidden(at, integer, "=r"))));
    gimple_assign_set_rhs_code(conversion, SSA_NAME);
    gimple_assign_set_rhs1(conversion, emit_hidden(at, real, "=r"));
  }
  update_stmt(conversion);
  reset_flow_sensitive_info(gimple_assign_lhs(conversion));
}

static void convert_all_unseen()
{
  if (is_our_function())
    for_each_definition<gassign, convert_unseen>();
}

const workaround infinite_halves = {16, GCC_NEWEST, convert_all_unseen};
