/* Local vectors that GCC keeps in memory: copies to or from their start, and whole accesses. */
#include "plugin/ir/boundary.h"

#include "plugin/ir/partial.h"

static bool is_addressed_vector(tree variable)
{
  return TREE_ADDRESSABLE(variable) && vector_within(TREE_TYPE(variable));
}

bool ir_takes_address_of_vector()
{
  for (tree parameter = DECL_ARGUMENTS(cfun->decl); parameter; parameter = DECL_CHAIN(parameter))
    if (is_addressed_vector(parameter))
      return true;
  tree *locals = vec_safe_address(cfun->local_decls);
  return std::any_of(locals, locals + vec_safe_length(cfun->local_decls), is_addressed_vector);
}

static tree private_vector_at(tree address)
{
  tree local = TREE_CODE(address) == ADDR_EXPR ? TREE_OPERAND(address, 0) : NULL_TREE;
  if (!local || !(VAR_P(local) || TREE_CODE(local) == PARM_DECL) ||
      !auto_var_in_fn_p(local, cfun->decl) || TREE_THIS_VOLATILE(local))
    return NULL_TREE;
  tree vector = vector_within(TREE_TYPE(local));
  bool is_one = vector && !VECTOR_BOOLEAN_TYPE_P(vector) &&
                tree_int_cst_equal(TYPE_SIZE(vector), DECL_SIZE(local));
  return is_one && !pt_solution_includes(&cfun->gimple_df->escaped, local) ? local : NULL_TREE;
}

bool ir_reads_partial_copy(ir_stmt stmt, ir_partial_copy *copy)
{
  gimple *call = unwrap(stmt);
  if (!gimple_call_builtin_p(call, BUILT_IN_MEMCPY) || gimple_call_lhs(call) ||
      stmt_ends_bb_p(call))
    return false;
  tree to = private_vector_at(gimple_call_arg(call, 0));
  tree local = to ? to : private_vector_at(gimple_call_arg(call, 1));
  if (!local)
    return false;
  *copy = {to != NULL_TREE,
           {local},
           {TYPE_MAIN_VARIANT(vector_within(TREE_TYPE(local)))},
           ir_operand(stmt, to ? 1 : 0),
           ir_operand(stmt, 2),
           1u << MIN(tree_ctz(gimple_call_arg(call, 2)), 3u)};
  return true;
}

ir_value ir_local_accessed_by(ir_stmt access)
{
  gimple *stmt = unwrap(access);
  tree place = gimple_vdef(stmt) ? gimple_assign_lhs(stmt) : gimple_assign_rhs1(stmt);
  bool is_private = VAR_P(place) && auto_var_in_fn_p(place, cfun->decl) && !TREE_ADDRESSABLE(place);
  return {is_private ? place : NULL_TREE};
}

static tree whole_local(tree local, tree type)
{
  request_todo(TODO_update_address_taken);
  if (types_compatible_p(type, TREE_TYPE(local)))
    return local;
  return build2(MEM_REF, build_aligned_type(type, MIN(DECL_ALIGN(local), TYPE_ALIGN(type))),
                build_fold_addr_expr(local), build_zero_cst(alias_pointer_type({})));
}

ir_value ir_build_local_load(ir_builder at, ir_type type, ir_value local)
{
  return emit_assignment(at, whole_local(unwrap(local), unwrap(type)));
}

void ir_build_local_store(ir_builder at, ir_value local, ir_value value)
{
  emit(at,
       gimple_build_assign(whole_local(unwrap(local), unwrap(ir_type_of(value))), unwrap(value)));
}
