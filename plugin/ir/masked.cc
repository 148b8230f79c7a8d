/* Reads, builds and replaces calls that access memory under a mask. */
#include "plugin/ir/boundary.h"

#include "plugin/ir/masked.h"

tree masked_builtin_attribute(const_tree function_type)
{
  return lookup_attribute(MASKED_BUILTIN_ATTRIBUTE, TYPE_ATTRIBUTES(function_type));
}

static tree with_attribute(const char *name, tree value, tree others)
{
  return tree_cons(get_identifier(name), value, others);
}

/* The pointer does not escape. The `c` adds that only memory from the pointer on is accessed,
   which a negative index makes untrue. A capital `R` would deny that a load returns what it read,
   and GCC would lose track of addresses that are kept as integers. */
static tree memory_effects(ir_masked_op op)
{
  char spec[] = ".c. W ";
  if (ir_masked_indexes(op))
    spec[1] = ' ';
  if (ir_masked_loads(op))
    spec[4] = 'r';
  return build_tree_list(NULL_TREE, build_string(strlen(spec), spec));
}

tree masked_builtin_type(tree function_type, ir_masked_op op, bool by_address, unsigned alignment)
{
  tree facts = build_tree_list(NULL_TREE, size_int(by_address));
  facts = tree_cons(NULL_TREE, size_int(op), tree_cons(NULL_TREE, size_int(alignment), facts));
  tree attributes = with_attribute(MASKED_BUILTIN_ATTRIBUTE, facts, NULL_TREE);
  if (op != IR_MASK_BITS && !by_address)
    attributes = with_attribute("fn spec", memory_effects(op), attributes);
  return build_type_attribute_variant(function_type, attributes);
}

static bool is_candidate(gcall *call)
{
  if (gimple_call_internal_p(call))
    return internal_load_fn_p(gimple_call_internal_fn(call)) ||
           internal_store_fn_p(gimple_call_internal_fn(call));
  return masked_builtin_attribute(gimple_call_fntype(call)) ||
         (gimple_vuse(call) && ir_calls_target({call}));
}

ir_stmt *ir_masked_candidates(unsigned *count)
{
  auto_vec<ir_stmt> found;
  basic_block block;
  FOR_EACH_BB_FN(block, cfun)
  {
    for (gimple_stmt_iterator at = gsi_start_bb(block); !gsi_end_p(at); gsi_next(&at))
      if (is_gimple_call(gsi_stmt(at)) && is_candidate(as_a<gcall *>(gsi_stmt(at))))
        found.safe_push({gsi_stmt(at)});
  }
  *count = found.length();
  ir_stmt *calls = IR_NEW(ir_stmt, *count);
  std::copy(found.begin(), found.end(), calls);
  return calls;
}

bool ir_reads_masked_builtin(ir_stmt stmt, ir_masked_call *call)
{
  gcall *g = dyn_cast<gcall *>(unwrap(stmt));
  tree type = g ? gimple_call_fntype(g) : NULL_TREE;
  tree attribute = type ? masked_builtin_attribute(type) : NULL_TREE;
  if (!attribute)
    return false;
  tree facts = TREE_VALUE(attribute);
  *call = {};
  call->op = ir_masked_op(tree_to_uhwi(TREE_VALUE(facts)));
  call->mask = ir_operand(stmt, 0);
  if (call->op == IR_MASK_BITS)
    return true;
  tree pointer_type = TREE_VALUE(TREE_CHAIN(TYPE_ARG_TYPES(type)));
  call->pointer = ir_operand(stmt, 1);
  call->value = ir_operand(stmt, 2);
  if (ir_masked_indexes(call->op))
    call->index = ir_operand(stmt, 3);
  call->scale = int_size_in_bytes(TREE_TYPE(pointer_type));
  call->by_address = integer_onep(TREE_VALUE(chain_index(2, facts)));
  call->memory = {{call->by_address ? NULL_TREE : pointer_type},
                  unsigned(tree_to_uhwi(TREE_VALUE(TREE_CHAIN(facts))))};
  return true;
}

bool ir_reads_vectorizer_call(ir_stmt stmt, ir_masked_call *call)
{
  gcall *g = as_a<gcall *>(unwrap(stmt));
  if (!gimple_call_internal_p(g))
    return false;
  internal_fn function = gimple_call_internal_fn(g);
  *call = {};
  switch (function) {
  case IFN_MASK_LOAD: call->op = IR_MASKED_LOAD; break;
  case IFN_MASK_STORE: call->op = IR_MASKED_STORE; break;
  case IFN_GATHER_LOAD:
  case IFN_MASK_GATHER_LOAD: call->op = IR_MASKED_GATHER; break;
  case IFN_SCATTER_STORE:
  case IFN_MASK_SCATTER_STORE: call->op = IR_MASKED_SCATTER; break;
  default: return false;
  }
  if (!ir_masked_loads(call->op))
    call->value = ir_operand(stmt, internal_fn_stored_value_index(function));
  else if (tree result = gimple_call_lhs(g))
    call->value = {build_zero_cst(TREE_TYPE(result))};
  else
    return false;
  if (internal_fn_mask_index(function) >= 0)
    call->mask = ir_operand(stmt, internal_fn_mask_index(function));
  call->pointer = ir_operand(stmt, 0);
  call->memory.alignment = 1;
  if (ir_masked_indexes(call->op)) {
    call->index = ir_operand(stmt, GCC_GATHER_INDEX_ARGUMENT);
    call->scale = tree_to_uhwi(gimple_call_arg(g, GCC_GATHER_INDEX_ARGUMENT + 1));
  } else {
    call->memory.alias = {TREE_TYPE(gimple_call_arg(g, 1))};
  }
  return true;
}

/* gimple_call_builtin_p would refuse the vectorizer's calls, whose argument types may differ. */
bool ir_calls_target(ir_stmt stmt)
{
  tree callee = gimple_call_fndecl(unwrap(stmt));
  return callee && fndecl_built_in_p(callee, BUILT_IN_MD);
}

bool ir_calls_popcount(ir_stmt stmt)
{
  gimple *call = unwrap(stmt);
  return gimple_call_builtin_p(call, BUILT_IN_POPCOUNT) ||
         gimple_call_builtin_p(call, BUILT_IN_POPCOUNTL) ||
         gimple_call_builtin_p(call, BUILT_IN_POPCOUNTLL);
}

ir_value ir_build_masked_builtin(ir_builder at, const ir_masked_call *call)
{
  tree data = unwrap(ir_type_of(call->value));
  tree pointer = build_pointer_type_for_mode(TREE_TYPE(data), ptr_mode, true);
  auto_vec<tree, 4> arguments, types;
  for (ir_value argument : {call->mask, call->pointer, call->value, call->index}) {
    if (IR_EXISTS(argument)) {
      types.quick_push(arguments.length() == 1 ? pointer : unwrap(ir_type_of(argument)));
      arguments.quick_push(unshare_expr(unwrap(argument)));
    }
  }
  bool loads = ir_masked_loads(call->op);
  tree type = build_distinct_type_copy(masked_builtin_type(
      build_function_type_array(loads ? data : void_type_node, types.length(), types.address()),
      call->op, call->by_address, call->memory.alignment));
  /* An index may lead anywhere, since a pass may have put the address's base into it. */
  if (IR_EXISTS(call->index))
    TYPE_ATTRIBUTES(type) = copy_list(masked_builtin_attribute(type));
  /* It then counts as returning in memory, and the target is not asked. */
  TREE_ADDRESSABLE(type) = loads;
  tree callee = build_fn_decl("lanewise.masked", type);
  set_call_expr_flags(callee, ECF_LEAF | ECF_NOTHROW | (loads ? ECF_PURE : 0));
  gcall *built = gimple_build_call_vec(callee, arguments);
  gimple_call_set_lhs(built, loads ? make_ssa_name(data) : NULL_TREE);
  emit(at, built);
  return {gimple_call_lhs(built)};
}

ir_stmt ir_copy_masked_call(ir_builder at, ir_stmt call, ir_value mask, ir_value value)
{
  gcall *copy = as_a<gcall *>(gimple_copy(unwrap(call)));
  gimple_call_set_arg(copy, 0, unwrap(ir_build_bitcast(at, ir_type_of(ir_operand(call, 0)), mask)));
  gimple_call_set_arg(copy, 2,
                      unwrap(ir_build_bitcast(at, ir_type_of(ir_operand(call, 2)), value)));
  if (tree result = gimple_call_lhs(copy))
    gimple_call_set_lhs(copy, make_ssa_name(TREE_TYPE(result)));
  gimple_set_vuse(copy, NULL_TREE);
  gimple_set_vdef(copy, NULL_TREE);
  emit(at, copy);
  return {copy};
}

void ir_replace_call(ir_stmt stmt, ir_value value)
{
  gimple *call = unwrap(stmt);
  if (gimple_call_internal_p(call))
    compute_address(gimple_call_arg(call, 0));
  inherit_handler(call);
  basic_block block = gimple_bb(call);
  bool ended_block = stmt_ends_bb_p(call);
  if (tree result = gimple_call_lhs(call)) {
    value = ir_build_bitcast(ir_before(stmt), {TYPE_MAIN_VARIANT(TREE_TYPE(result))}, value);
    gimple_call_set_lhs(call, NULL_TREE);
    emit(ir_before(stmt), gimple_build_assign(result, unwrap(value)));
  }
  ir_remove(stmt);
  if (ended_block) {
    free_dominance_info(CDI_DOMINATORS);
    gimple_purge_dead_eh_edges(block);
    gimple_purge_dead_abnormal_call_edges(block);
    request_todo(TODO_cleanup_cfg | TODO_update_ssa_only_virtuals);
  }
}

bool ir_sanitizing()
{
  return sanitize_flags_p(SANITIZE_ADDRESS | SANITIZE_HWADDRESS | SANITIZE_THREAD);
}

bool ir_faults_throw() { return cfun->can_throw_non_call_exceptions; }
bool ir_overflow_undefined(ir_type type) { return TYPE_OVERFLOW_UNDEFINED(unwrap(type)); }

static internal_fn function_for(ir_masked_op op)
{
  switch (op) {
  case IR_MASKED_LOAD: return IFN_MASK_LOAD;
  case IR_MASKED_STORE: return IFN_MASK_STORE;
  case IR_MASKED_GATHER: return IFN_MASK_GATHER_LOAD;
  default: return IFN_MASK_SCATTER_STORE;
  }
}

bool ir_target_supports_masked(ir_masked_op op, ir_type value, ir_type index)
{
  if (!ir_target_holds(value) || has_spaced_lanes(unwrap(value)))
    return false;
  if (ir_masked_indexes(op))
    return ir_target_holds(index) && gcc_can_gather(function_for(op), unwrap(value), unwrap(index));
  return direct_internal_fn_supported_p(
      function_for(op), tree_pair(unwrap(value), truth_type_for(unwrap(value))), OPTIMIZE_FOR_BOTH);
}

ir_value ir_build_masked(ir_builder at, const ir_masked_call *call)
{
  tree type = unwrap(ir_type_of(call->value));
  bool loads = ir_masked_loads(call->op);
  auto_vec<tree, 5> arguments;
  arguments.quick_push(unshare_expr(unwrap(call->pointer)));
  if (ir_masked_indexes(call->op)) {
    arguments.quick_push(unwrap(call->index));
    arguments.quick_push(size_int(call->scale));
    arguments.quick_push(loads ? build_zero_cst(type) : unwrap(call->value));
    arguments.quick_push(unwrap(call->mask));
  } else {
    arguments.quick_push(build_int_cst(alias_pointer_type(call->memory.alias),
                                       call->memory.alignment * BITS_PER_UNIT));
    arguments.quick_push(unwrap(call->mask));
    if (!loads || GCC_MASKED_LOAD_HAS_ELSE)
      arguments.quick_push(loads ? build_zero_cst(type) : unwrap(call->value));
  }
  gcall *g = gimple_build_call_internal_vec(function_for(call->op), arguments);
  gimple_call_set_lhs(g, loads ? make_ssa_name(type) : NULL_TREE);
  gimple_call_set_nothrow(g, true);
  if (ir_masked_indexes(call->op))
    emit(at, g);
  else
    emit_masked_move(at, g);
  return {gimple_call_lhs(g)};
}
