/* A deferred call stands beside the code that replaces it in a link without the plugin:

     asm ("" : "=r" (callee_1) : "0" (DEFERRED_CALL_FORMAT));
     if (__builtin_constant_p (callee_1))
       callee_1 (mask_2, pointer_3, value_4);
     else
       ...

   GCC by itself finds the test false, and drops the call. A vector is returned as an array of
   bytes, since x86 would first warn of the vector's ABI. The plugin makes the call a direct one
   again. */
#include "plugin/ir/boundary.h"

#include "plugin/ir/link.h"
#include "plugin/ir/masked.h"

/* Changes whenever a call's arguments or attribute do. Calls of another format are then dropped. */
constexpr int DEFERRED_CALL_FORMAT = 0x4c570004;

bool ir_streams_for_link() { return flag_generate_lto || ir_streams_for_accelerator(); }

bool ir_early_code_stays_guarded() { return !ir_streams_for_link() && !flag_ipa_pta; }

bool ir_streams_for_accelerator()
{
  return ENABLE_OFFLOADING && g->have_offload && cgraph_node::get(cfun->decl)->offloadable;
}

bool ir_can_defer_calls() { return optimize && !optimize_debug && !ir_faults_throw(); }

ir_value ir_build_plugin_test(ir_builder at, ir_value *callee)
{
  tree format = build_int_cst(pointer_sized_int_node, DEFERRED_CALL_FORMAT);
  /* An integer, since GCC knows at once that a pointer is no constant. It has a value, so that
     a profile never takes it for the address of a function. */
  *callee = emit_asm(at, "", pointer_sized_int_node, "=r", format, "0");
  gcall *test = gimple_build_call(builtin_decl_explicit(BUILT_IN_CONSTANT_P), 1, unwrap(*callee));
  gimple_call_set_lhs(test, make_ssa_name(integer_type_node));
  emit(at, test);
  return emit_assignment(
      at, build2(NE_EXPR, boolean_type_node, gimple_call_lhs(test), integer_zero_node));
}

static tree returning(tree result_type, tree function_type)
{
  return build_type_attribute_variant(
      build_function_type(result_type, TYPE_ARG_TYPES(function_type)),
      TYPE_ATTRIBUTES(function_type));
}

static void emit_call_like(ir_builder at, gcall *original, tree function, tree result)
{
  auto_vec<tree, 4> arguments;
  for (unsigned i = 0; i < gimple_call_num_args(original); i++)
    arguments.quick_push(unshare_expr(gimple_call_arg(original, i)));
  gcall *copy = gimple_build_call_vec(function, arguments);
  gimple_call_set_nothrow(copy, true);
  gimple_call_set_lhs(copy, result);
  emit(at, copy);
}

ir_value ir_build_deferred_call(ir_builder at, ir_stmt call, ir_value callee)
{
  gcall *original = as_a<gcall *>(unwrap(call));
  tree type = gimple_call_fntype(original), own = TYPE_MAIN_VARIANT(TREE_TYPE(type));
  if (VECTOR_TYPE_P(own))
    type = returning(build_array_type_nelts(unsigned_char_type_node, int_size_in_bytes(own)), type);
  tree function =
      unwrap(emit_assignment(at, build1(NOP_EXPR, build_pointer_type(type), unwrap(callee))));
  if (!gimple_call_lhs(original) || !VECTOR_TYPE_P(own)) {
    tree result = gimple_call_lhs(original) ? make_ssa_name(own) : NULL_TREE;
    emit_call_like(at, original, function, result);
    return {result};
  }
  tree bytes = create_tmp_var(TREE_TYPE(type), "lanes");
  SET_DECL_ALIGN(bytes, TYPE_ALIGN(own));
  emit_call_like(at, original, function, bytes);
  return emit_assignment(at, whole_of(bytes, own));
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

static void make_direct(gcall *call, ir_masked_op op)
{
  tree type = gimple_call_fntype(call), result = gimple_call_lhs(call);
  bool loads = ir_masked_loads(op);
  if (loads) {
    tree vector = TREE_VALUE(chain_index(2, TYPE_ARG_TYPES(type)));
    type = without_return_abi(returning(vector, type));
  }
  tree function = build_fn_decl("__builtin_masked.resumed", type);
  set_call_expr_flags(function, ECF_LEAF | (op == IR_MASK_BITS ? ECF_CONST : loads ? ECF_PURE : 0));
  ir_builder at = ir_before({call});
  tree value = result ? make_ssa_name(TREE_TYPE(type)) : NULL_TREE;
  emit_call_like(at, call, function, value);
  if (result) {
    gimple_call_set_lhs(call, NULL_TREE);
    emit(at, gimple_build_assign(loads ? whole_of(result, TREE_TYPE(type)) : result, value));
  }
  ir_remove({call});
  request_todo(TODO_update_address_taken);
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
  const ir_stmt *calls = ir_masked_candidates(&count);
  for (const ir_stmt *call = calls; call < calls + count; call++) {
    ir_masked_call facts;
    if (ir_reads_masked_builtin(*call, &facts) && ir_is_deferred_call(*call))
      make_direct(as_a<gcall *>(unwrap(*call)), facts.op);
  }
}
