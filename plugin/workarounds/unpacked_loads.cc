/* GCC's forwprop turns a lane of a widened load into a scalar load and a conversion to the
   extract's type, even where that type is not the lane's: the bits of a double become its value.
   So before each run, such an extract becomes one of the lane's own type, and a bitcast.
   Test: regress/unpacked-lane-bits.c. */
#include "plugin/workarounds/statements.h"

static void extract_own_lanes(gassign *unpack)
{
  tree_code code = gimple_assign_rhs_code(unpack);
  if (code != VEC_UNPACK_LO_EXPR && code != VEC_UNPACK_HI_EXPR)
    return;
  tree widened = gimple_assign_lhs(unpack);
  tree lane = TREE_TYPE(TREE_TYPE(widened));
  imm_use_iterator iterator;
  gimple *user;
  FOR_EACH_IMM_USE_STMT(user, iterator, widened)
  {
    if (!is_gimple_assign(user) || gimple_assign_rhs_code(user) != BIT_FIELD_REF)
      continue;
    tree extract = gimple_assign_rhs1(user), type = TREE_TYPE(extract);
    if (!tree_int_cst_equal(TREE_OPERAND(extract, 1), TYPE_SIZE(lane)) ||
        types_compatible_p(type, lane) || (INTEGRAL_TYPE_P(type) && INTEGRAL_TYPE_P(lane)))
      continue;
    ir_value own =
        emit_assignment(ir_before({user}), build3(BIT_FIELD_REF, lane, widened, TYPE_SIZE(lane),
                                                  TREE_OPERAND(extract, 2)));
    gimple_assign_set_rhs_code(user, VIEW_CONVERT_EXPR);
    gimple_assign_set_rhs1(user, build1(VIEW_CONVERT_EXPR, type, unwrap(own)));
    update_stmt(user);
  }
}

const workaround unpacked_loads = {GCC_OLDEST, GCC_NEWEST,
                                   for_each_definition<gassign, extract_own_lanes>};
