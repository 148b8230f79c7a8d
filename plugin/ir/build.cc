/* Builds, replaces and removes statements. */
#include "plugin/ir/boundary.h"

static ir_builder builder_at(gimple_stmt_iterator at, location_t location)
{
  return {{gsi_bb(at)}, {gsi_stmt(at)}, location};
}

bool ir_can_build_before(ir_stmt stmt)
{
  gimple *g = unwrap(stmt);
  return gimple_code(g) != GIMPLE_PHI &&
         !(is_gimple_call(g) && (gimple_call_flags(g) & ECF_RETURNS_TWICE));
}

ir_builder ir_before(ir_stmt stmt)
{
  return builder_at(gsi_for_stmt(unwrap(stmt)), gimple_location(unwrap(stmt)));
}

static gimple_stmt_iterator start_of(edge way)
{
  basic_block block = way->dest;
  if (!single_pred_p(block) || phi_nodes(block) || block == EXIT_BLOCK_PTR_FOR_FN(cfun)) {
    block = split_edge(way);
    request_todo(TODO_cleanup_cfg);
  }
  return gsi_after_labels(block);
}

ir_builder ir_after_definition(ir_value value)
{
  gimple *definition = unwrap(ir_definition(value));
  if (!definition)
    return builder_at(start_of(single_succ_edge(ENTRY_BLOCK_PTR_FOR_FN(cfun))), UNKNOWN_LOCATION);
  basic_block block = gimple_bb(definition);
  location_t location = gimple_location(definition);
  if (gimple_code(definition) == GIMPLE_PHI)
    return builder_at(gsi_after_labels(block), location);
  if (stmt_ends_bb_p(definition))
    return builder_at(start_of(find_fallthru_edge(block->succs)), location);
  gimple_stmt_iterator at = gsi_for_stmt(definition);
  gsi_next(&at);
  return builder_at(at, location);
}

void emit(ir_builder at, gimple *stmt)
{
  note_edit();
  gimple_set_location(stmt, at.location);
  gcc_suppress_warnings(stmt);
  if (IR_EXISTS(at.before)) {
    gimple_stmt_iterator position = gsi_for_stmt(unwrap(at.before));
    gsi_insert_before(&position, stmt, GSI_SAME_STMT);
  } else {
    gimple_stmt_iterator position = gsi_last_bb(unwrap(at.block));
    gsi_insert_after(&position, stmt, GSI_NEW_STMT);
  }
  if (gimple_vuse(stmt) && TREE_CODE(gimple_vuse(stmt)) != SSA_NAME)
    request_todo(TODO_update_ssa_only_virtuals);
}

ir_value emit_assignment(ir_builder at, tree rhs)
{
  tree result = make_ssa_name(TYPE_MAIN_VARIANT(TREE_TYPE(rhs)));
  emit(at, gimple_build_assign(result, rhs));
  return {result};
}

static ir_value build_lane_operation(ir_builder at, ir_op op, tree type, const ir_value *operands)
{
  auto_vec<tree, 3> arguments, types;
  for (unsigned i = 0; i < ir_arity(op); i++) {
    arguments.quick_push(unwrap(operands[i]));
    types.quick_push(unwrap(ir_type_of(operands[i])));
  }
  gcall *call = gimple_build_call_vec(declare_lane_operation(op, type, types.address()), arguments);
  gimple_call_set_lhs(call, make_ssa_name(type));
  emit(at, call);
  return {gimple_call_lhs(call)};
}

ir_value ir_build(ir_builder at, ir_op op, ir_type type, const ir_value *operands)
{
  if (op == IR_ABS_UNSIGNED && !TYPE_UNSIGNED(unwrap(type)))
    return ir_build_bitcast(at, type,
                            ir_build(at, op, {unsigned_type_for(unwrap(type))}, operands));
  if (ir_is_lane_operation(op) && !ir_target_supports(op, type, ir_type_of(operands[0])))
    return build_lane_operation(at, op, unwrap(type), operands);
  tree first_type = TREE_TYPE(unwrap(operands[0]));
  spelling spelled = spelling_of(op, unwrap(type), first_type);
  /* Only the call is lowered for a target that lacks a vector conversion. And the folder gets a
     plain one wrong, unless it meets the fences that follow GCC's lowering first. */
  if (op == IR_CONVERT && VECTOR_TYPE_P(first_type) &&
      (is_long_before_lowering() || !ir_target_supports(op, type, {first_type})))
    spelled.function = IFN_VEC_CONVERT;

  auto_vec<tree, 3> arguments;
  for (unsigned i = 0; i < ir_arity(op); i++)
    arguments.quick_push(unshare_expr(unwrap(operands[i])));
  tree result = make_ssa_name(unwrap(type));
  if (spelled.function != IFN_LAST) {
    gcall *call = gimple_build_call_internal_vec(spelled.function, arguments);
    gimple_call_set_lhs(call, result);
    gimple_call_set_nothrow(call, true);
    emit(at, call);
  } else {
    arguments.quick_grow_cleared(3);
    emit(at, gimple_build_assign(result, spelled.code, arguments[0], arguments[1], arguments[2]));
  }
  if (spelled.code == FIX_TRUNC_EXPR)
    return fence_truncation(at, {result}, first_type);
  return {result};
}

static bool has_bytes(ir_value value)
{
  return ir_is_constant(value) && ir_shape_of(ir_type_of(value)).kind != IR_TRUTH;
}

static ir_value constant_part(ir_type type, ir_value constant, unsigned offset)
{
  uint8_t bytes[IR_MAX_LANES * 8];
  ir_constant_bytes(constant, bytes);
  return ir_constant_from_bytes(type, bytes + offset);
}

ir_value ir_build_bitcast(ir_builder at, ir_type type, ir_value value)
{
  tree to = unwrap(type), from = unwrap(ir_type_of(value));
  if (useless_type_conversion_p(to, from))
    return value;
  if (has_bytes(value) && !VECTOR_BOOLEAN_TYPE_P(to))
    return constant_part(type, value, 0);
  if (is_misfolded_boolean(from)) {
    ir_type bytes = ir_truth_lanes_type({from});
    const ir_value operands[] = {value, ir_constant(bytes, -1), ir_constant(bytes, 0)};
    return ir_build_bitcast(at, type, ir_build(at, IR_SELECT, bytes, operands));
  }
  tree_code code = INTEGRAL_TYPE_P(to) && INTEGRAL_TYPE_P(from) ? NOP_EXPR : VIEW_CONVERT_EXPR;
  return emit_assignment(at, build1(code, to, unwrap(value)));
}

ir_value ir_build_construct(ir_builder at, ir_type type, const ir_value *parts, unsigned count)
{
  /* GCC's folder may put one constructor of one-lane vectors into two statements. */
  ir_shape first = ir_shape_of(ir_type_of(parts[0]));
  if (first.is_vector && first.lanes == 1) {
    ir_value *scalars = IR_NEW(ir_value, count);
    for (unsigned i = 0; i < count; i++)
      scalars[i] = ir_build_bitcast(at, ir_lane_type(type), parts[i]);
    parts = scalars;
  }
  vec<constructor_elt, va_gc> *elements = nullptr;
  bool constant = true;
  for (unsigned i = 0; i < count; i++) {
    CONSTRUCTOR_APPEND_ELT(elements, NULL_TREE, unwrap(parts[i]));
    constant &= ir_is_constant(parts[i]);
  }
  if (constant)
    return {build_vector_from_ctor(unwrap(type), elements)};
  /* GCC joins two registers in a wider one, but more through the stack. */
  ir_shape part = ir_shape_of(ir_type_of(parts[0])), whole = ir_shape_of(type);
  if (count > 2 && part.size >= 16 && count * part.size == whole.size && ir_target_holds(type)) {
    ir_type half = ir_vector_type(ir_lane_type(type), whole.lanes / 2);
    const ir_value halves[] = {ir_build_construct(at, half, parts, count / 2),
                               ir_build_construct(at, half, parts + count / 2, count / 2)};
    return ir_build_construct(at, type, halves, 2);
  }
  return emit_assignment(at, build_constructor(unwrap(type), elements));
}

static tree bit_field_ref(tree type, tree whole, unsigned offset)
{
  return build3(BIT_FIELD_REF, type, whole, TYPE_SIZE(type), bitsize_int(offset * BITS_PER_UNIT));
}

ir_value ir_build_extract(ir_builder at, ir_type type, ir_value vector, unsigned offset)
{
  if (has_bytes(vector))
    return constant_part(type, vector, offset);
  return emit_assignment(at, bit_field_ref(unwrap(type), unwrap(vector), offset));
}

ir_value ir_build_insert(ir_builder at, ir_value vector, ir_value part, unsigned offset)
{
  return emit_assignment(at, build3(BIT_INSERT_EXPR, unwrap(ir_type_of(vector)), unwrap(vector),
                                    unwrap(part), bitsize_int(offset * BITS_PER_UNIT)));
}

/* The alignment in bits of `reference` at a further `offset` bytes. */
static unsigned alignment_at(tree reference, unsigned offset)
{
  unsigned alignment;
  unsigned HOST_WIDE_INT misalignment;
  get_object_alignment_1(reference, &alignment, &misalignment);
  misalignment = (misalignment + offset * BITS_PER_UNIT) & (alignment - 1);
  return misalignment ? least_bit_hwi(misalignment) : alignment;
}

tree part_of_reference(tree reference, tree type, unsigned offset)
{
  poly_int64 start;
  tree base = get_addr_base_and_unit_offset(reference, &start);
  if (TREE_CODE(reference) == TARGET_MEM_REF || TREE_CODE(reference) == MEM_REF) {
    base = reference;
    start = 0;
  } else if (!base || TREE_CODE(base) == TARGET_MEM_REF) {
    /* A variable index stays in the reference: taking an address this late would hide it from the
       alias analysis. */
    if (TREE_CODE(reference) == BIT_FIELD_REF)
      return part_of_reference(TREE_OPERAND(reference, 0), type,
                               offset + bit_field_offset(reference).to_constant() / BITS_PER_UNIT);
    return bit_field_ref(type, unshare_expr(reference), offset);
  }

  tree part = DECL_P(base) ? build2(MEM_REF, type, build_fold_addr_expr(base), null_pointer_node)
                           : unshare_expr(base);
  if (AGGREGATE_TYPE_P(TREE_TYPE(reference)))
    type = spanning_type(type, TREE_OPERAND(part, 0));
  TREE_TYPE(part) =
      build_aligned_type(type, MIN(alignment_at(reference, offset), TYPE_ALIGN(type)));
  TREE_OPERAND(part, 1) =
      wide_int_to_tree(reference_alias_ptr_type(reference), mem_ref_offset(part) + start + offset);
  return part;
}

ir_value ir_build_load_part(ir_stmt load, ir_type type, unsigned offset)
{
  gimple *whole = unwrap(load);
  tree result = make_ssa_name(unwrap(type));
  gassign *part = gimple_build_assign(
      result, part_of_reference(gimple_assign_rhs1(whole), unwrap(type), offset));
  gimple_set_vuse(part, gimple_vuse(whole));
  emit(ir_before(load), part);
  return {result};
}

void ir_build_store_part(ir_stmt store, ir_value value, unsigned offset)
{
  gimple *whole = unwrap(store);
  tree type = unwrap(ir_type_of(value));
  gassign *part =
      gimple_build_assign(part_of_reference(gimple_assign_lhs(whole), type, offset), unwrap(value));
  gimple_set_vuse(part, gimple_vuse(whole));
  gimple_set_vdef(part, make_ssa_name(gimple_vop(cfun), part));
  emit(ir_before(store), part);
  gimple_set_vuse(whole, gimple_vdef(part));
  update_stmt(whole);
}

ir_value ir_build_phi(ir_stmt like, ir_type type)
{
  tree result = make_ssa_name(unwrap(type));
  create_phi_node(result, gimple_bb(unwrap(like)));
  return {result};
}

void ir_set_phi_operand(ir_value phi, ir_stmt like, unsigned index, ir_value operand)
{
  gphi *model = as_a<gphi *>(unwrap(like));
  add_phi_arg(as_a<gphi *>(unwrap(ir_definition(phi))), unwrap(operand),
              gimple_phi_arg_edge(model, index), gimple_phi_arg_location(model, index));
}

void ir_replace_operand(ir_stmt user, ir_value old, ir_value value)
{
  gimple *stmt = unwrap(user);
  ssa_op_iter iterator;
  use_operand_p use;
  FOR_EACH_PHI_OR_STMT_USE(use, stmt, iterator, SSA_OP_USE)
  {
    if (USE_FROM_PTR(use) == unwrap(old))
      SET_USE(use, unwrap(value));
  }
  update_stmt(stmt);
}

/* An asm may need a register, and a reference such as `VIEW_CONVERT_EXPR<T[N]>(v)[i]` a name. */
static bool takes_any_operand(gimple *user)
{
  return is_gimple_debug(user) || ir_opcode({user}) != IR_OPAQUE;
}

static void replace_by_copy(gimple *stmt, tree result, tree value)
{
  gassign *copy = gimple_build_assign(result, value);
  gimple_set_location(copy, gimple_location(stmt));
  gimple_stmt_iterator at = gsi_for_stmt(stmt);
  if (gimple_code(stmt) != GIMPLE_PHI) {
    gsi_replace(&at, copy, false);
    return;
  }
  /* The value is made from PHIs of this block, or by statements that follow them. */
  gimple *definition = unwrap(ir_definition({value}));
  bool follows = definition && gimple_bb(definition) == gimple_bb(stmt);
  ir_builder place = follows ? ir_after_definition({value})
                             : builder_at(gsi_after_labels(gimple_bb(stmt)), UNKNOWN_LOCATION);
  gimple_phi_set_result(as_a<gphi *>(stmt), copy_ssa_name(result, stmt));
  SSA_NAME_DEF_STMT(result) = copy;
  emit(place, copy);
  ir_remove({stmt});
}

void ir_replace(ir_stmt stmt, ir_value value)
{
  note_edit();
  tree result = unwrap(ir_result(stmt));
  auto_vec<gimple *, 8> users;
  imm_use_iterator iterator;
  use_operand_p use;
  bool needs_name = !optimize && SSA_NAME_VAR(result) && !DECL_IGNORED_P(SSA_NAME_VAR(result));
  /* The names in an abnormal PHI share a register, so their lives must stay as they are. */
  needs_name |= SSA_NAME_OCCURS_IN_ABNORMAL_PHI(result) ||
                (ir_id(value) && SSA_NAME_OCCURS_IN_ABNORMAL_PHI(unwrap(value)));
  FOR_EACH_IMM_USE_FAST(use, iterator, result)
  {
    users.safe_push(USE_STMT(use));
    needs_name |= !ir_id(value) && !takes_any_operand(USE_STMT(use));
  }
  if (needs_name) {
    replace_by_copy(unwrap(stmt), result, unwrap(value));
    return;
  }
  for (gimple *user : users)
    ir_replace_operand({user}, {result}, value);
  ir_remove(stmt);
}

void ir_remove(ir_stmt stmt)
{
  gimple *g = unwrap(stmt);
  gimple_stmt_iterator at = gsi_for_stmt(g);
  if (gimple_code(g) == GIMPLE_PHI) {
    /* Unlike remove_phi_node, this does not recycle the node, which a handle may still name. */
    gsi_remove(&at, true);
    release_ssa_name(gimple_phi_result(g));
    return;
  }
  unlink_stmt_vdef(g);
  gsi_remove(&at, true);
  release_defs(g);
}

void ir_forget_debug_value(ir_value value)
{
  if (MAY_HAVE_DEBUG_BIND_STMTS)
    reset_debug_uses(unwrap(ir_definition(value)));
}
