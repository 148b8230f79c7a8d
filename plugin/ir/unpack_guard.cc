/* Keeps GCC's forwprop from a wrong rewrite that our extracts would expose.

   It turns a lane of a widened load into a scalar load and a conversion to the extract's type,
   even where that type is not the lane's: the bits of a double become its value. So before each
   run, such an extract becomes one of the lane's own type, and a bitcast. */
#include "plugin/ir/boundary.h"

static void guard_lanes_of(tree widened)
{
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

static void guard_forwprop(void *pass, void *)
{
  const char *pass_name = static_cast<opt_pass *>(pass)->name;
  if (!cfun || !(cfun->curr_properties & PROP_gimple_lvec) || strcmp(pass_name, "forwprop") != 0)
    return;
  unsigned version;
  tree name;
  FOR_EACH_SSA_NAME(version, name, cfun)
  {
    gassign *definition = safe_dyn_cast<gassign *>(SSA_NAME_DEF_STMT(name));
    if (definition && VECTOR_TYPE_P(TREE_TYPE(name)) &&
        (gimple_assign_rhs_code(definition) == VEC_UNPACK_LO_EXPR ||
         gimple_assign_rhs_code(definition) == VEC_UNPACK_HI_EXPR))
      guard_lanes_of(name);
  }
}

void register_unpack_guard(const char *plugin_name)
{
  register_callback(plugin_name, PLUGIN_PASS_EXECUTION, guard_forwprop, nullptr);
}
