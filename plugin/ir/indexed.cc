/* Recognises a vector's variable-index lanes, which GCC reaches through a temporary:

     tmp = v_1;  VIEW_CONVERT_EXPR<int[8]>(tmp)[i_2] = x_3;  v_4 = tmp;  */
#include "plugin/ir/boundary.h"

#include "plugin/ir/expansion.h"

enum { MAX_STORES_SKIPPED = 16 };

/* The variable of `VIEW_CONVERT_EXPR<T[N]>(variable)[index]`, where T is its lane type. */
static tree indexed_variable(tree reference)
{
  if (TREE_CODE(reference) != ARRAY_REF || TREE_CODE(TREE_OPERAND(reference, 1)) != SSA_NAME ||
      SSA_NAME_OCCURS_IN_ABNORMAL_PHI(TREE_OPERAND(reference, 1)) ||
      !integer_zerop(array_ref_low_bound(reference)) ||
      TREE_CODE(TREE_OPERAND(reference, 0)) != VIEW_CONVERT_EXPR)
    return nullptr;
  tree variable = TREE_OPERAND(TREE_OPERAND(reference, 0), 0);
  bool matches = DECL_P(variable) && VECTOR_TYPE_P(TREE_TYPE(variable)) &&
                 types_compatible_p(TREE_TYPE(reference), TREE_TYPE(TREE_TYPE(variable))) &&
                 ir_shape_of({TREE_TYPE(TREE_OPERAND(reference, 1))}).kind != IR_UNKNOWN;
  return matches ? variable : nullptr;
}

/* The plain store that last may have written `variable` before `stmt`. */
static gimple *last_store(gimple *stmt, tree variable)
{
  for (unsigned skipped = 0; skipped < MAX_STORES_SKIPPED; skipped++) {
    tree memory = gimple_vuse(stmt);
    if (!memory || TREE_CODE(memory) != SSA_NAME)
      return nullptr;
    stmt = SSA_NAME_DEF_STMT(memory);
    if (!is_gimple_assign(stmt))
      return nullptr;
    if (stmt_may_clobber_ref_p(stmt, variable, false))
      return ir_opcode({stmt}) == IR_STORE ? stmt : nullptr;
  }
  return nullptr;
}

static ir_value whole_value_before(gimple *stmt, tree variable)
{
  gimple *store = last_store(stmt, variable);
  return {store && gimple_assign_lhs(store) == variable ? gimple_assign_rhs1(store) : nullptr};
}

bool ir_reads_indexed_lane(ir_stmt stmt, ir_indexed *access)
{
  if (!gimple_assign_load_p(unwrap(stmt)))
    return false;
  tree reference = gimple_assign_rhs1(unwrap(stmt));
  tree variable = indexed_variable(reference);
  if (!variable || ir_opcode(stmt) != IR_LOAD)
    return false;
  *access = {whole_value_before(unwrap(stmt), variable), {TREE_OPERAND(reference, 1)}, {}};
  return IR_EXISTS(access->vector);
}

bool ir_reads_indexed_insert(ir_stmt stmt, ir_indexed *access)
{
  tree variable = gimple_assign_rhs1(unwrap(stmt));
  if (!DECL_P(variable) || !VECTOR_TYPE_P(TREE_TYPE(variable)))
    return false;
  gimple *store = last_store(unwrap(stmt), variable);
  if (!store || indexed_variable(gimple_assign_lhs(store)) != variable)
    return false;
  *access = {whole_value_before(store, variable),
             {TREE_OPERAND(gimple_assign_lhs(store), 1)},
             {gimple_assign_rhs1(store)}};
  return IR_EXISTS(access->vector);
}

bool ir_can_load_lane(ir_stmt load, ir_stmt at)
{
  tree reference = gimple_assign_rhs1(unwrap(load));
  if (TREE_CODE(get_base_address(reference)) == TARGET_MEM_REF ||
      TREE_CODE(reference) == BIT_FIELD_REF)
    return false;
  gimple *stmt = unwrap(at);
  for (unsigned skipped = 0; skipped < MAX_STORES_SKIPPED; skipped++) {
    if (TREE_CODE(gimple_vuse(stmt)) != SSA_NAME)
      return false;
    if (gimple_vuse(stmt) == gimple_vuse(unwrap(load)))
      return true;
    stmt = SSA_NAME_DEF_STMT(gimple_vuse(stmt));
    if (!is_gimple_assign(stmt) || stmt_may_clobber_ref_p(stmt, reference, false))
      return false;
  }
  return false;
}

ir_value ir_build_load_lane(ir_stmt at, ir_value source, ir_type vector, ir_value index)
{
  tree reference = ir_is_constant(source)
                       ? unwrap(ir_constant_variable(source))
                       : unshare_expr(gimple_assign_rhs1(unwrap(ir_definition(source))));
  tree lane = unwrap(ir_lane_type(vector));
  tree lanes =
      build1(VIEW_CONVERT_EXPR, build_array_type_nelts(lane, ir_shape_of(vector).lanes), reference);
  tree result = make_ssa_name(lane);
  gassign *read = gimple_build_assign(
      result, build4(ARRAY_REF, lane, lanes, unwrap(index), NULL_TREE, NULL_TREE));
  gimple_set_vuse(read, gimple_vuse(unwrap(at)));
  emit(ir_before(at), read);
  return {result};
}

void ir_build_lookups(ir_builder at, const ir_value *parts, unsigned part_count,
                      const ir_value *indices, ir_value *results, unsigned count)
{
  ir_type part = ir_type_of(parts[0]);
  ir_shape shape = ir_shape_of(part);
  tree lane = unwrap(ir_lane_type(part));
  tree table = create_tmp_var(build_array_type_nelts(lane, part_count * shape.lanes), "lanes");
  TREE_ADDRESSABLE(table) = 1;
  tree stored = build_aligned_type(unwrap(part), TYPE_ALIGN(lane));
  for (unsigned i = 0; i < part_count; i++) {
    tree offset = build_int_cst(build_pointer_type(lane), i * shape.size);
    emit(at, gimple_build_assign(build2(MEM_REF, stored, build_fold_addr_expr(table), offset),
                                 unwrap(parts[i])));
  }
  for (unsigned i = 0; i < count; i++)
    results[i] = emit_assignment(
        at, build4(ARRAY_REF, lane, table, unwrap(indices[i]), NULL_TREE, NULL_TREE));
  /* Its life ends here, so that tables share their stack slots. */
  emit(at, gimple_build_assign(table, build_clobber(TREE_TYPE(table))));
}
