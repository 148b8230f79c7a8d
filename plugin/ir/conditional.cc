/* GCC's operations under a mask, which targets with mask registers have. */
#include "plugin/ir/boundary.h"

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
