/* A lane operation that GCC has no statement for travels as a call of a const function that is
   never defined. Its assembler name says which: `lanewise.add_saturate`, and perhaps a dot and
   more. GCC merges, hoists and drops such calls as it does arithmetic. A builtin's reduction of
   integers travels in the same way. */
#include "plugin/ir/boundary.h"

static const char prefix[] = "lanewise.";

tree declare_lane_operation(ir_op op, tree result, const tree *parameters)
{
  char *name = xasprintf("%s%s.%d", prefix, ir_op_facts[op].name, allocate_decl_uid());
  tree type = build_function_type_array(result, ir_arity(op), const_cast<tree *>(parameters));
  tree function = build_decl(BUILTINS_LOCATION, FUNCTION_DECL, get_identifier(name), type);
  free(name);
  SET_DECL_ASSEMBLER_NAME(function, DECL_NAME(function));
  DECL_EXTERNAL(function) = TREE_PUBLIC(function) = DECL_ARTIFICIAL(function) = true;
  set_call_expr_flags(function, ECF_CONST | ECF_LEAF | ECF_NOTHROW);
  return function;
}

/* Does the call have the operation's operands and result? */
static bool fits(const gcall *call, ir_op op)
{
  if (gimple_call_num_args(call) != ir_arity(op))
    return false;
  tree first = TREE_TYPE(gimple_call_arg(call, 0));
  ir_shape operand = ir_shape_of({first}), result = ir_shape_of({TREE_TYPE(gimple_call_lhs(call))});
  for (unsigned i = 1; i < ir_arity(op); i++) {
    tree argument = gimple_call_arg(call, i);
    bool is_immediate = ir_op_is(op, IR_TAKES_IMMEDIATE) && i + 1 == ir_arity(op);
    if (is_immediate ? TREE_CODE(argument) != INTEGER_CST
                     : !types_compatible_p(TREE_TYPE(argument), first))
      return false;
  }
  if (ir_op_is(op, IR_IS_REDUCTION))
    return operand.is_vector && !result.is_vector && result.size == operand.lane_size;
  ir_result_lanes lanes = ir_op_facts[op].lanes;
  return result.lanes * (lanes == IR_LANES_FEWER ? 2 : 1) == operand.lanes &&
         result.lane_size * (lanes == IR_LANES_NARROWER ? 2 : 1) ==
             operand.lane_size * (lanes == IR_LANES_WIDER ? 2 : 1);
}

ir_op lane_operation_called_by(const gcall *call)
{
  tree function = gimple_call_fndecl(call), result = gimple_call_lhs(call);
  if (!function || !DECL_ASSEMBLER_NAME_SET_P(function) || !result ||
      TREE_CODE(result) != SSA_NAME || gimple_vuse(call))
    return IR_OPAQUE;
  const char *name = IDENTIFIER_POINTER(DECL_ASSEMBLER_NAME_RAW(function));
  name += *name == '*';
  if (strncmp(name, prefix, sizeof prefix - 1) != 0)
    return IR_OPAQUE;
  name += sizeof prefix - 1;
  ir_op op = ir_op_named(name, strcspn(name, "."));
  return (ir_is_lane_operation(op) || ir_op_is(op, IR_IS_REDUCTION)) && fits(call, op) ? op
                                                                                       : IR_OPAQUE;
}

ir_op ir_lane_operation_of(ir_stmt stmt)
{
  const gcall *call = dyn_cast<gcall *>(unwrap(stmt));
  return call && !gimple_call_internal_p(call) ? lane_operation_called_by(call) : ir_opcode(stmt);
}

static bool is_gccs_own(gimple *stmt, tree result)
{
  if (!VECTOR_TYPE_P(TREE_TYPE(result)) || is_a<gphi *>(stmt))
    return false;
  ir_op spelled = is_gimple_assign(stmt) ? opcode_of(gimple_assign_rhs_code(stmt))
                  : is_gimple_call(stmt) && gimple_call_internal_p(stmt)
                      ? opcode_of(gimple_call_internal_fn(stmt))
                      : IR_OPAQUE;
  /* No form is better than GCC's own function of floats. */
  return ir_is_lane_operation(spelled) && !ir_op_is(spelled, IR_NEEDS_SUPPORT) &&
         ir_opcode({stmt}) == spelled;
}

ir_stmt *ir_lane_operations(bool with_gccs_own, unsigned *count)
{
  auto_vec<ir_stmt> found;
  basic_block block;
  FOR_EACH_BB_FN(block, cfun)
  {
    for (gimple_stmt_iterator at = gsi_start_bb(block); !gsi_end_p(at); gsi_next(&at)) {
      gimple *stmt = gsi_stmt(at);
      tree result = gimple_get_lhs(stmt);
      if (result && ((is_gimple_call(stmt) && lane_operation_called_by(as_a<gcall *>(stmt))) ||
                     (with_gccs_own && is_gccs_own(stmt, result))))
        found.safe_push({stmt});
    }
  }
  *count = found.length();
  return in_arena(found);
}
