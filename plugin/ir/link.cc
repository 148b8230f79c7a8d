/* A deferred call stands beside the code that replaces it in a link without the plugin:

     asm ("" : "=r" (callee_1) : "i" (DEFERRED_CALL_FORMAT));
     if (__builtin_constant_p (callee_1))
       callee_1 (mask_2, pointer_3, value_4);
     else
       ...

   GCC by itself finds the test false, and drops the call. */
#include "plugin/ir/boundary.h"

#include "plugin/ir/link.h"

/* Changes whenever a call's arguments or attribute do. Calls of another format are then dropped. */
constexpr int DEFERRED_CALL_FORMAT = 0x4c570001;

bool ir_streams_for_link() { return flag_generate_lto || ir_streams_for_accelerator(); }

bool ir_streams_for_accelerator()
{
  return ENABLE_OFFLOADING && g->have_offload && cgraph_node::get(cfun->decl)->offloadable;
}

ir_value ir_build_plugin_test(ir_builder at, ir_value *callee)
{
  tree format = build_int_cst(integer_type_node, DEFERRED_CALL_FORMAT);
  /* An integer, since GCC knows at once that a pointer is no constant. */
  *callee = emit_asm(at, "", pointer_sized_int_node, "=r", format, "i");
  gcall *test = gimple_build_call(builtin_decl_explicit(BUILT_IN_CONSTANT_P), 1, unwrap(*callee));
  gimple_call_set_lhs(test, make_ssa_name(integer_type_node));
  emit(at, test);
  return emit_assignment(
      at, build2(NE_EXPR, boolean_type_node, gimple_call_lhs(test), integer_zero_node));
}

ir_value ir_build_deferred_call(ir_builder at, ir_stmt call, ir_value callee)
{
  gcall *original = as_a<gcall *>(unwrap(call));
  tree type = gimple_call_fntype(original), result = gimple_call_lhs(original);
  auto_vec<tree, 4> arguments;
  for (unsigned i = 0; i < gimple_call_num_args(original); i++)
    arguments.quick_push(unshare_expr(gimple_call_arg(original, i)));
  ir_value function =
      emit_assignment(at, build1(NOP_EXPR, build_pointer_type(type), unwrap(callee)));
  gcall *copy = gimple_build_call_vec(unwrap(function), arguments);
  gimple_call_set_nothrow(copy, true);
  if (result)
    gimple_call_set_lhs(copy, make_ssa_name(TYPE_MAIN_VARIANT(TREE_TYPE(result))));
  emit(at, copy);
  return {gimple_call_lhs(copy)};
}

bool ir_is_deferred_call(ir_stmt call) { return !gimple_call_fndecl(unwrap(call)); }

static bool is_plugin_test(gimple *stmt)
{
  if (!gimple_call_builtin_p(stmt, BUILT_IN_CONSTANT_P) || gimple_call_num_args(stmt) != 1)
    return false;
  gasm *callee = safe_dyn_cast<gasm *>(unwrap(ir_definition(ir_operand({stmt}, 0))));
  tree format = callee && gimple_asm_ninputs(callee) == 1
                    ? TREE_VALUE(gimple_asm_input_op(callee, 0))
                    : NULL_TREE;
  return format && TREE_CODE(format) == INTEGER_CST &&
         wi::to_widest(format) == DEFERRED_CALL_FORMAT;
}

void ir_resume_deferred_calls()
{
  if (!in_lto_p && !ir_streams_for_link())
    return;
  unsigned count;
  const ir_stmt *statements = ir_statements(&count);
  for (const ir_stmt *stmt = statements; stmt < statements + count; stmt++)
    if (IR_EXISTS(ir_result(*stmt)) && is_plugin_test(unwrap(*stmt)))
      ir_replace(*stmt, {integer_one_node});
}
