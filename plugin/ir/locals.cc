/* Local variables that GCC keeps in memory. */
#include "plugin/ir/boundary.h"

#include "plugin/ir/locals.h"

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

/* In C++, a base's padding may hold the members that follow it. */
static bool lends_padding(tree reference)
{
  return TREE_CODE(reference) == COMPONENT_REF &&
         !tree_int_cst_equal(DECL_SIZE(TREE_OPERAND(reference, 1)),
                             TYPE_SIZE(TREE_TYPE(reference)));
}

namespace {

struct finder {
  hash_map<tree, int> numbers;
  auto_vec<ir_local> locals;
  auto_vec<ir_access> accesses;

  bool place_of(tree reference, ir_place *place, unsigned *size);
  bool record(gassign *stmt);
  void expose_operands(gimple *stmt);
};

/* False for a part of a local that is not fixed, or not within it. */
bool finder::place_of(tree reference, ir_place *place, unsigned *size)
{
  *place = {IR_NO_LOCAL, 0};
  if (!DECL_P(reference) && !REFERENCE_CLASS_P(reference))
    return TREE_CODE(reference) != ADDR_EXPR && TREE_CODE(reference) != WITH_SIZE_EXPR;
  const int *number = numbers.get(get_base_address(reference));
  if (!number)
    return is_plain_memory(reference) && !lends_padding(reference);
  HOST_WIDE_INT position, bits;
  bool reverse;
  if (!is_plain_memory(reference) ||
      !get_ref_base_and_extent_hwi(reference, &position, &bits, &reverse) ||
      position % BITS_PER_UNIT || bits != int_size_in_bytes(TREE_TYPE(reference)) * BITS_PER_UNIT ||
      bits <= 0 || position + bits > HOST_WIDE_INT(locals[*number].size) * BITS_PER_UNIT)
    return false;
  *place = {*number, unsigned(position / BITS_PER_UNIT)};
  *size = bits / BITS_PER_UNIT;
  return true;
}

bool finder::record(gassign *stmt)
{
  tree lhs = gimple_assign_lhs(stmt), rhs = gimple_assign_rhs1(stmt);
  ir_access access = {{stmt}, IR_ACCESS_VALUE, 0, {}, {}};
  if (!gimple_vuse(stmt) || !place_of(lhs, &access.written, &access.size) ||
      !place_of(rhs, &access.read, &access.size))
    return false;
  if (access.read.local == IR_NO_LOCAL && access.written.local == IR_NO_LOCAL)
    return true;

  bool is_plain = !gimple_has_volatile_ops(stmt) && !stmt_could_throw_p(cfun, stmt);
  if (TREE_CODE(rhs) == CONSTRUCTOR && CONSTRUCTOR_NELTS(rhs) == 0 &&
      (is_plain || gimple_clobber_p(stmt)))
    access.kind = IR_ACCESS_CLEAR;
  else if (is_plain && !is_gimple_reg_type(TREE_TYPE(lhs)) &&
           (DECL_P(rhs) || REFERENCE_CLASS_P(rhs)) &&
           int_size_in_bytes(TREE_TYPE(lhs)) == int_size_in_bytes(TREE_TYPE(rhs)))
    access.kind = IR_ACCESS_COPY;
  else if (ir_opcode({stmt}) == IR_OPAQUE)
    return false;
  accesses.safe_push(access);
  return true;
}

bool expose(gimple *, tree reference, tree, void *data)
{
  finder *self = static_cast<finder *>(data);
  if (const int *number = self->numbers.get(get_base_address(reference)))
    self->locals[*number].is_private = false;
  return false;
}

void finder::expose_operands(gimple *stmt)
{
  /* An address that nothing reads, as unrolling leaves them, exposes nothing. */
  tree lhs = is_gimple_assign(stmt) ? gimple_assign_lhs(stmt) : NULL_TREE;
  if (!lhs || TREE_CODE(lhs) != SSA_NAME || gimple_vuse(stmt) || !has_zero_uses(lhs))
    walk_stmt_load_store_addr_ops(stmt, this, expose, expose, expose);
}

} // namespace

/* GCC makes the indices of an unrolled loop constant in time only for the SLP vectorizer. */
static void fold_unrolled_indices()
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

ir_locals ir_find_locals(unsigned max_size)
{
  /* Values that live across an abnormal edge must stay where they are. */
  if (cfun->calls_setjmp || cfun->has_nonlocal_label || cfun->has_forced_label_in_static)
    return {};
  finder found;
  unsigned index;
  tree variable;
  bool any_vector = false;
  FOR_EACH_LOCAL_DECL(cfun, index, variable)
  {
    if (!is_plain_local(variable) || tree_to_uhwi(DECL_SIZE_UNIT(variable)) > max_size ||
        found.numbers.get(variable))
      continue;
    tree vector = vector_within(TREE_TYPE(variable));
    any_vector |= vector != NULL_TREE;
    found.numbers.put(variable, found.locals.length());
    found.locals.safe_push({unsigned(tree_to_uhwi(DECL_SIZE_UNIT(variable))), {vector}, true});
  }
  if (found.locals.is_empty() || (!any_vector && !ir_has_vectors()))
    return {};
  if (any_vector)
    fold_unrolled_indices();

  basic_block block;
  FOR_EACH_BB_FN(block, cfun)
  {
    if (bb_has_abnormal_pred(block) && !bb_has_eh_pred(block))
      return {};
    for (gphi_iterator at = gsi_start_phis(block); !gsi_end_p(at); gsi_next(&at))
      found.expose_operands(at.phi());
    for (gimple_stmt_iterator at = gsi_start_nondebug_bb(block); !gsi_end_p(at);
         gsi_next_nondebug(&at))
      if (!gimple_assign_single_p(gsi_stmt(at)) || !found.record(as_a<gassign *>(gsi_stmt(at))))
        found.expose_operands(gsi_stmt(at));
  }
  return {found.locals.length(), found.accesses.length(), in_arena(found.locals),
          in_arena(found.accesses)};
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
