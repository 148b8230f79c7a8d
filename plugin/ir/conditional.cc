/* GCC's operations under a mask, which targets with mask registers have. */
#include "plugin/ir/boundary.h"

static internal_fn conditional_function(ir_op op, tree type)
{
  return get_conditional_internal_fn(spelling_of(op, type, type).code);
}

bool ir_target_supports_conditional(ir_op op, ir_type type)
{
  internal_fn function = conditional_function(op, unwrap(type));
  return function != IFN_LAST &&
         direct_internal_fn_supported_p(function, unwrap(type), OPTIMIZE_FOR_BOTH);
}

ir_value ir_build_conditional(ir_builder at, const ir_conditional *conditional)
{
  tree type = unwrap(ir_type_of(conditional->otherwise));
  gcall *call =
      gimple_build_call_internal(conditional_function(conditional->op, type), 4,
                                 unwrap(conditional->truth), unwrap(conditional->operands[0]),
                                 unwrap(conditional->operands[1]), unwrap(conditional->otherwise));
  gimple_call_set_lhs(call, make_ssa_name(type));
  gimple_call_set_nothrow(call, true);
  emit(at, call);
  return {gimple_call_lhs(call)};
}

bool ir_reads_conditional(ir_stmt stmt, ir_conditional *conditional)
{
  gcall *call = dyn_cast<gcall *>(unwrap(stmt));
  if (!call || !gimple_call_internal_p(call) || gimple_call_num_args(call) != 4 ||
      !IR_EXISTS(ir_result(stmt)))
    return false;
  tree_code code = conditional_internal_fn_code(gimple_call_internal_fn(call));
  if (code == ERROR_MARK || ir_shape_of(ir_type_of(ir_result(stmt))).kind == IR_UNKNOWN ||
      SSA_NAME_OCCURS_IN_ABNORMAL_PHI(gimple_call_lhs(call)) || stmt_could_throw_p(cfun, call))
    return false;
  *conditional = {opcode_of(code),
                  ir_operand(stmt, 0),
                  {ir_operand(stmt, 1), ir_operand(stmt, 2)},
                  ir_operand(stmt, 3)};
  return true;
}
