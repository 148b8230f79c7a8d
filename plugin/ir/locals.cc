/* Local variables that GCC keeps in memory. */
#include "plugin/ir/boundary.h"

#include "plugin/ir/locals.h"

#include "sreal.h"

tree vector_within(tree type)
{
  if (VECTOR_TYPE_P(type))
    return ir_shape_of({type}).kind != IR_UNKNOWN && !VECTOR_BOOLEAN_TYPE_P(type) ? type
                                                                                  : NULL_TREE;
  if (TREE_CODE(type) == ARRAY_TYPE)
    return vector_within(TREE_TYPE(type));
  if (!RECORD_OR_UNION_TYPE_P(type))
    return NULL_TREE;
  tree found = NULL_TREE;
  for (tree field = TYPE_FIELDS(type); field; field = DECL_CHAIN(field)) {
    if (TREE_CODE(field) != FIELD_DECL || !DECL_SIZE(field) || integer_zerop(DECL_SIZE(field)))
      continue;
    tree vector = vector_within(TREE_TYPE(field));
    if (!vector && TREE_CODE(type) == RECORD_TYPE)
      return NULL_TREE;
    found = found ? found : vector;
  }
  return found;
}

static bool is_plain_local(tree variable)
{
  return VAR_P(variable) && auto_var_in_fn_p(variable, current_function_decl) &&
         !is_gimple_reg(variable) && !TREE_THIS_VOLATILE(variable) &&
         !DECL_HARD_REGISTER(variable) && !DECL_HAS_VALUE_EXPR_P(variable) &&
         !DECL_NONLOCAL(variable) &&
         (VECTOR_TYPE_P(TREE_TYPE(variable)) || AGGREGATE_TYPE_P(TREE_TYPE(variable))) &&
         tree_fits_uhwi_p(DECL_SIZE_UNIT(variable));
}

static unsigned id_of(tree base) { return base && VAR_P(base) ? DECL_UID(base) + 1 : 0; }

/* In C++, a base's padding may hold the members that follow it. */
static bool lends_padding(tree reference)
{
  return TREE_CODE(reference) == COMPONENT_REF &&
         !tree_int_cst_equal(DECL_SIZE(TREE_OPERAND(reference, 1)),
                             TYPE_SIZE(TREE_TYPE(reference)));
}

ir_local *ir_locals(unsigned max_size, unsigned *count)
{
  auto_vec<ir_local> found;
  unsigned index;
  tree variable;
  FOR_EACH_LOCAL_DECL(cfun, index, variable)
  {
    if (is_plain_local(variable) && tree_to_uhwi(DECL_SIZE_UNIT(variable)) <= max_size)
      found.safe_push({id_of(variable),
                       unsigned(tree_to_uhwi(DECL_SIZE_UNIT(variable))),
                       {vector_within(TREE_TYPE(variable))}});
  }
  *count = found.length();
  return in_arena(found);
}

static ir_place place_of(tree reference)
{
  ir_place place = {};
  if (!DECL_P(reference) && !REFERENCE_CLASS_P(reference)) {
    place.can_be_parted =
        TREE_CODE(reference) != ADDR_EXPR && TREE_CODE(reference) != WITH_SIZE_EXPR;
    return place;
  }
  place.variable = id_of(get_base_address(reference));
  if (!is_plain_memory(reference))
    return place;
  place.can_be_parted = !lends_padding(reference);
  HOST_WIDE_INT position, bits;
  bool reverse;
  place.is_fixed =
      place.variable && get_ref_base_and_extent_hwi(reference, &position, &bits, &reverse) &&
      position % BITS_PER_UNIT == 0 && IN_RANGE(position, 0, INT_MAX) &&
      IN_RANGE(bits, 1, INT_MAX) && bits == int_size_in_bytes(TREE_TYPE(reference)) * BITS_PER_UNIT;
  if (place.is_fixed) {
    place.offset = position / BITS_PER_UNIT;
    place.size = bits / BITS_PER_UNIT;
  }
  return place;
}

bool ir_reads_access(ir_stmt stmt, ir_access *access)
{
  gimple *g = unwrap(stmt);
  if (!gimple_assign_single_p(g) || !gimple_vuse(g))
    return false;
  tree lhs = gimple_assign_lhs(g), rhs = gimple_assign_rhs1(g);
  *access = {stmt, IR_ACCESS_VALUE, place_of(rhs), place_of(lhs)};
  bool is_plain = !gimple_has_volatile_ops(g) && !stmt_could_throw_p(cfun, g);
  if (TREE_CODE(rhs) == CONSTRUCTOR && CONSTRUCTOR_NELTS(rhs) == 0 &&
      (is_plain || gimple_clobber_p(g)))
    access->kind = IR_ACCESS_CLEAR;
  else if (is_plain && !is_gimple_reg_type(TREE_TYPE(lhs)) &&
           (DECL_P(rhs) || REFERENCE_CLASS_P(rhs)) &&
           int_size_in_bytes(TREE_TYPE(lhs)) == int_size_in_bytes(TREE_TYPE(rhs)))
    access->kind = IR_ACCESS_COPY;
  return access->kind != IR_ACCESS_VALUE || ir_opcode(stmt) != IR_OPAQUE;
}

void ir_visit_variables(ir_stmt stmt, void (*visit)(unsigned variable, void *data), void *data)
{
  gimple *g = unwrap(stmt);
  tree lhs = is_gimple_assign(g) ? gimple_assign_lhs(g) : NULL_TREE;
  if (lhs && TREE_CODE(lhs) == SSA_NAME && !gimple_vuse(g) && has_zero_uses(lhs))
    return;
  auto visitor = std::make_pair(visit, data);
  walk_stmt_load_store_addr_fn forward = [](gimple *, tree reference, tree, void *context) {
    auto [callback, argument] = *static_cast<decltype(visitor) *>(context);
    callback(id_of(get_base_address(reference)), argument);
    return false;
  };
  walk_stmt_load_store_addr_ops(g, &visitor, forward, forward, forward);
}

static bool only_borrows(gcall *call, tree variable)
{
  if (gimple_call_lhs(call) && get_base_address(gimple_call_lhs(call)) == variable)
    return false;
  for (unsigned i = 0; i < gimple_call_num_args(call); i++) {
    tree argument = gimple_call_arg(call, i);
    bool is_address = TREE_CODE(argument) == ADDR_EXPR;
    if (get_base_address(is_address ? TREE_OPERAND(argument, 0) : argument) == variable &&
        !(is_address && gcc_forgets_argument(call, i)))
      return false;
  }
  return true;
}

ir_loan *ir_loans_of(ir_stmt stmt, unsigned *count)
{
  gcall *call = dyn_cast<gcall *>(unwrap(stmt));
  *count = 0;
  if (!call || gimple_call_internal_p(call) || gimple_call_builtin_p(call) ||
      gimple_call_chain(call) || stmt_ends_bb_p(call))
    return nullptr;
  ir_loan *loans = IR_NEW(ir_loan, gimple_call_num_args(call));
  for (unsigned i = 0; i < gimple_call_num_args(call); i++) {
    tree argument = gimple_call_arg(call, i);
    tree variable = TREE_CODE(argument) == ADDR_EXPR ? TREE_OPERAND(argument, 0) : NULL_TREE;
    int64_t offset;
    if (variable && is_plain_local(variable) && VECTOR_TYPE_P(TREE_TYPE(variable)) &&
        only_borrows(call, variable) &&
        ir_reads_object({argument}, &loans[*count].object, &offset)) {
      loans[*count].id = id_of(variable);
      loans[(*count)++].type = {TYPE_MAIN_VARIANT(TREE_TYPE(variable))};
    }
  }
  return loans;
}

ir_builder ir_after(ir_stmt stmt)
{
  gimple_stmt_iterator next = gsi_for_stmt(unwrap(stmt));
  gsi_next(&next);
  return {ir_block_of(stmt), {gsi_stmt(next)}, gimple_location(unwrap(stmt))};
}

double ir_frequency_of(ir_stmt stmt)
{
  return gimple_bb(unwrap(stmt))
      ->count.to_sreal_scale(ENTRY_BLOCK_PTR_FOR_FN(cfun)->count)
      .to_double();
}

bool ir_has_abnormal_edges()
{
  basic_block block;
  FOR_EACH_BB_FN(block, cfun)
  {
    if (bb_has_abnormal_pred(block) && !bb_has_eh_pred(block))
      return true;
  }
  return cfun->calls_setjmp || cfun->has_nonlocal_label || cfun->has_forced_label_in_static;
}

void ir_fold_unrolled_indices()
{
  if (!cfun->has_unroll || !(cfun->pending_TODOs & PENDING_TODO_force_next_scalar_cleanup))
    return;
  opt_pass *redundancy_elimination = make_pass_fre(g);
  unsigned todo = redundancy_elimination->execute(cfun);
  delete redundancy_elimination;
  /* The blocks that it found unreachable may use names that it has released. */
  if (todo & TODO_cleanup_cfg)
    cleanup_tree_cfg();
  request_todo(todo);
}

ir_variable ir_new_variable(ir_type type)
{
  ir_variable variable = {create_tmp_reg(unwrap(type), "lanes")};
  ir_value zero = ir_constant(type, 0);
  /* A constant is available from the function's entry on. */
  ir_build_write(ir_after_definition(zero), variable, zero);
  request_todo(TODO_update_ssa | TODO_remove_unused_locals);
  return variable;
}

ir_value ir_build_read(ir_builder at, ir_variable variable)
{
  return emit_assignment(at, static_cast<tree>(variable.handle));
}

void ir_build_write(ir_builder at, ir_variable variable, ir_value value)
{
  emit(at, gimple_build_assign(static_cast<tree>(variable.handle), unwrap(value)));
}
