/* The objects that accesses go to: variables, and what pointers point to. */
#include "plugin/ir/boundary.h"

#include "plugin/ir/objects.h"

#include "explow.h"

enum { MAX_STATEMENTS_SKIPPED = 256 };

static tree unwrap(const ir_object *object) { return static_cast<tree>(object->handle); }

/* The array that a struct ends with, or that any member of a union does; else null. */
static tree trailing_array(tree type)
{
  tree found = NULL_TREE;
  for (tree field = RECORD_OR_UNION_TYPE_P(type) ? TYPE_FIELDS(type) : NULL_TREE; field;
       field = DECL_CHAIN(field)) {
    if (TREE_CODE(field) != FIELD_DECL || (found && TREE_CODE(type) != RECORD_TYPE))
      continue;
    found = TREE_CODE(TREE_TYPE(field)) == ARRAY_TYPE ? TREE_TYPE(field)
                                                      : trailing_array(TREE_TYPE(field));
  }
  return found;
}

/* Another file may define a weak variable, or nothing may; and a trailing array may run on. */
static bool may_have_other_size(tree variable)
{
  if (!VAR_P(variable) || !is_global_var(variable))
    return false;
  tree array = trailing_array(TREE_TYPE(variable));
  return (DECL_WEAK(variable) && !DECL_COMDAT(variable)) ||
         (array &&
          (DECL_EXTERNAL(variable) || DECL_COMMON(variable) || int_size_in_bytes(array) <= 0));
}

static bool describe_variable(tree variable, ir_object *object)
{
  if (!(VAR_P(variable) && !DECL_HARD_REGISTER(variable)) && TREE_CODE(variable) != PARM_DECL &&
      TREE_CODE(variable) != RESULT_DECL)
    return false;
  tree size = DECL_SIZE_UNIT(variable);
  bool is_sized = size && tree_fits_uhwi_p(size) && tree_to_uhwi(size) <= INT_MAX &&
                  !may_have_other_size(variable);
  object->handle = variable;
  object->size = is_sized ? tree_to_uhwi(size) : 0;
  object->is_local = auto_var_in_fn_p(variable, current_function_decl);
  object->is_parameter = TREE_CODE(variable) == PARM_DECL;
  object->is_private = object->is_local && !may_be_aliased(variable);
  object->has_vectors = vector_within(TREE_TYPE(variable)) != NULL_TREE;
  return !TREE_THIS_VOLATILE(variable);
}

bool ir_reads_object(ir_value address, ir_object *object, int64_t *offset)
{
  tree pointer = unwrap(address);
  *offset = 0;
  if (!POINTER_TYPE_P(TREE_TYPE(pointer)) ||
      !ADDR_SPACE_GENERIC_P(TYPE_ADDR_SPACE(TREE_TYPE(TREE_TYPE(pointer)))))
    return false;
  if (TREE_CODE(pointer) == SSA_NAME) {
    *object = {pointer, 0, false, false, false, false};
    return !SSA_NAME_OCCURS_IN_ABNORMAL_PHI(pointer);
  }
  poly_int64 start;
  tree base = TREE_CODE(pointer) == ADDR_EXPR
                  ? get_addr_base_and_unit_offset(TREE_OPERAND(pointer, 0), &start)
                  : NULL_TREE;
  return base && start.is_constant(offset) && describe_variable(base, object);
}

static tree reference_in(gimple *access)
{
  return gimple_vdef(access) ? gimple_assign_lhs(access) : gimple_assign_rhs1(access);
}

ir_footprint ir_footprint_of(ir_stmt access)
{
  tree reference = reference_in(unwrap(access)), base = reference;
  ir_footprint footprint = {};
  footprint.alias = {reference_alias_ptr_type(reference)};
  bool is_indexed = false;
  for (; handled_component_p(base); base = TREE_OPERAND(base, 0)) {
    is_indexed |= TREE_CODE(base) == ARRAY_REF && TREE_CODE(TREE_OPERAND(base, 1)) == SSA_NAME;
    footprint.indexes_vector |= is_indexed && vector_within(TREE_TYPE(TREE_OPERAND(base, 0)));
  }
  footprint.base_alignment = MAX(get_object_alignment(base) / BITS_PER_UNIT, 1);
  if (TREE_CODE(base) == MEM_REF) {
    footprint.base_offset = int_cst_value(TREE_OPERAND(base, 1));
    /* Other cliques come from inlined functions, and may hold for one iteration only. */
    if (MR_DEPENDENCE_CLIQUE(base) == 1)
      footprint.restriction = MR_DEPENDENCE_BASE(base) + 1;
  }
  return footprint;
}

static tree address_of(const ir_object *object)
{
  tree base = unwrap(object);
  return DECL_P(base) ? build1(ADDR_EXPR, build_pointer_type(TREE_TYPE(base)), base) : base;
}

bool ir_objects_may_overlap(const ir_object *a, const ir_object *b)
{
  return a->handle == b->handle || ptr_derefs_may_alias_p(address_of(a), address_of(b));
}

bool ir_aliases_conflict(ir_type a, ir_type b)
{
  return alias_sets_conflict_p(get_deref_alias_set(alias_pointer_type(a)),
                               get_deref_alias_set(alias_pointer_type(b)));
}

/* Null if it is too far to tell. */
static tree memory_before(gimple_stmt_iterator at)
{
  for (unsigned skipped = 0; skipped < 8 * MAX_STATEMENTS_SKIPPED; skipped++) {
    gsi_prev_nondebug(&at);
    while (gsi_end_p(at)) {
      basic_block block = gsi_bb(at);
      if (gphi *phi = get_virtual_phi(block))
        return gimple_phi_result(phi);
      block = get_immediate_dominator(CDI_DOMINATORS, block);
      if (block == ENTRY_BLOCK_PTR_FOR_FN(cfun))
        return ssa_default_def(cfun, gimple_vop(cfun));
      at = gsi_last_nondebug_bb(block);
    }
    gimple *stmt = gsi_stmt(at);
    if (gimple_vdef(stmt))
      return gimple_vdef(stmt);
    /* A load that this pass has built has no state yet. */
    if (gimple_vuse(stmt) && TREE_CODE(gimple_vuse(stmt)) == SSA_NAME)
      return gimple_vuse(stmt);
  }
  return NULL_TREE;
}

static bool is_among(gimple *stmt, const ir_stmt *others, unsigned count)
{
  return std::any_of(others, others + count, [&](ir_stmt other) { return unwrap(other) == stmt; });
}

bool ir_may_clobber(ir_stmt store, ir_stmt load)
{
  gimple *writer = unwrap(store);
  return !(is_gimple_assign(writer) || is_gimple_call(writer)) ||
         (gimple_has_volatile_ops(writer) && !gimple_clobber_p(writer)) ||
         stmt_may_clobber_ref_p(writer, gimple_assign_rhs1(unwrap(load)), false);
}

bool ir_load_holds_at(ir_stmt load, ir_stmt later, const ir_stmt *others, unsigned count)
{
  tree memory = memory_before(gsi_for_stmt(unwrap(later)));
  for (unsigned skipped = 0; skipped < MAX_STATEMENTS_SKIPPED; skipped++) {
    if (!memory || TREE_CODE(memory) != SSA_NAME)
      return false;
    if (memory == gimple_vuse(unwrap(load)))
      return true;
    gimple *store = SSA_NAME_DEF_STMT(memory);
    if (!is_among(store, others, count) && ir_may_clobber({store}, load))
      return false;
    memory = gimple_vuse(store);
  }
  return false;
}

bool ir_store_may_sink(ir_stmt store, ir_stmt later, const ir_stmt *others, unsigned count)
{
  tree target = gimple_assign_lhs(unwrap(store));
  gimple_stmt_iterator at = gsi_for_stmt(unwrap(store));
  for (unsigned skipped = 0; gsi_stmt(at) != unwrap(later); gsi_next_nondebug(&at)) {
    gimple *stmt = gsi_stmt(at);
    if (skipped++ > 4 * MAX_STATEMENTS_SKIPPED ||
        (stmt_could_throw_p(cfun, stmt) && ir_opcode({stmt}) == IR_OPAQUE))
      return false;
    if (is_among(stmt, others, count) || (!gimple_vuse(stmt) && !gimple_has_side_effects(stmt)))
      continue;
    if (!is_gimple_assign(stmt) || (gimple_has_volatile_ops(stmt) && !gimple_clobber_p(stmt)) ||
        ref_maybe_used_by_stmt_p(stmt, target, false) ||
        stmt_may_clobber_ref_p(stmt, target, false))
      return false;
  }
  return true;
}

void ir_take_place_of_stores(ir_stmt store)
{
  gimple *last = unwrap(store);
  gimple_stmt_iterator at = gsi_for_stmt(last);
  gsi_prev(&at);
  gimple *built = gsi_stmt(at);
  gimple_set_vuse(built, gimple_vuse(last));
  gimple_set_vdef(built, make_ssa_name(gimple_vop(cfun), built));
  gimple_set_vuse(last, gimple_vdef(built));
  update_stmt(built);
  update_stmt(last);
}

static bool span_of(tree reference, ir_span *span)
{
  if (!reference || !(DECL_P(reference) || REFERENCE_CLASS_P(reference)) ||
      !is_plain_memory(reference))
    return false;
  HOST_WIDE_INT position, bits;
  bool reverse;
  tree base = get_ref_base_and_extent_hwi(reference, &position, &bits, &reverse);
  if (!base || has_scalable_offset(reference) || position % BITS_PER_UNIT ||
      !IN_RANGE(bits, 1, INT_MAX) ||
      bits != int_size_in_bytes(TREE_TYPE(reference)) * BITS_PER_UNIT)
    return false;
  span->size = bits / BITS_PER_UNIT;
  span->offset = 0;
  if (TREE_CODE(base) == MEM_REF
          ? !ir_reads_object({TREE_OPERAND(base, 0)}, &span->object, &span->offset)
          : !describe_variable(base, &span->object))
    return false;
  int64_t start = TREE_CODE(base) == MEM_REF ? int_cst_value(TREE_OPERAND(base, 1)) : 0;
  if (!IN_RANGE(start, INT_MIN, INT_MAX))
    return false;
  span->offset += start + position / BITS_PER_UNIT;
  return true;
}

bool ir_span_read(ir_stmt stmt, ir_span *span)
{
  return span_of(gimple_assign_rhs1(unwrap(stmt)), span);
}
bool ir_span_written(ir_stmt stmt, ir_span *span)
{
  return span_of(gimple_get_lhs(unwrap(stmt)), span);
}

ir_stmt ir_earlier_store(ir_stmt stmt, bool *is_first)
{
  tree memory = gimple_vuse(unwrap(stmt));
  *is_first = memory && TREE_CODE(memory) == SSA_NAME && SSA_NAME_IS_DEFAULT_DEF(memory);
  ir_stmt store = memory ? ir_definition({memory}) : ir_stmt{};
  return IR_EXISTS(store) && !is_a<gphi *>(unwrap(store)) ? store : ir_stmt{};
}

unsigned ir_variables_passed_by(ir_stmt stmt, ir_object *variables, unsigned room)
{
  gimple *g = unwrap(stmt);
  unsigned count = 0;
  auto add = [&](tree operand) {
    count += operand && count < room && describe_variable(operand, &variables[count]);
  };
  if (greturn *exit = dyn_cast<greturn *>(g))
    add(gimple_return_retval(exit));
  for (unsigned i = 0; is_gimple_call(g) && i < gimple_call_num_args(g); i++)
    add(gimple_call_arg(g, i));
  return count;
}

ir_type ir_part_passed_in_register(const ir_object *variable)
{
  tree type = TREE_TYPE(unwrap(variable));
  if (!RECORD_OR_UNION_TYPE_P(type) || variable->has_vectors || aggregate_value_p(type, NULL_TREE))
    return {};
  rtx place = hard_function_value(type, NULL_TREE, NULL_TREE, 0);
  if (GET_CODE(place) == PARALLEL)
    place = XEXP(XVECEXP(place, 0, 0), 0);
  if (!place || !REG_P(place))
    return {};
  bool is_general = TEST_HARD_REG_BIT(reg_class_contents[GENERAL_REGS], REGNO(place));
  unsigned size = is_general ? UNITS_PER_WORD : GET_MODE_SIZE(GET_MODE(place)).to_constant();
  return size < variable->size && (size == 4 || size == 8)
             ? ir_scalar_type(is_general ? IR_UNSIGNED : IR_FLOAT, size)
             : ir_type{};
}

bool ir_ends_life(ir_stmt stmt, ir_object *object)
{
  if (!gimple_clobber_p(unwrap(stmt)))
    return false;
  if (!describe_variable(gimple_assign_lhs(unwrap(stmt)), object))
    *object = {};
  return true;
}

ir_value ir_build_object_address(ir_builder at, const ir_object *object, ir_value distance)
{
  ir_value address = {address_of(object)};
  if (DECL_P(unwrap(object))) {
    take_address_of(unwrap(object));
    address = emit_assignment(at, unwrap(address));
  }
  const ir_value operands[3] = {address, distance};
  return IR_EXISTS(distance) ? ir_build(at, IR_ADD, ir_type_of(address), operands) : address;
}

static tree build_reference(ir_builder at, tree type, const ir_object *object, ir_value distance,
                            int64_t offset, ir_memory memory)
{
  tree address = IR_EXISTS(distance) ? unwrap(ir_build_object_address(at, object, distance))
                                     : address_of(object);
  unsigned alignment = least_bit_hwi(memory.alignment | offset) * BITS_PER_UNIT;
  /* GCC takes neighbouring numbers of one type for one field. */
  if (get_deref_alias_set(alias_pointer_type(memory.alias)) == 0)
    type = spanning_type(type, address);
  return build2(MEM_REF, build_aligned_type(type, MIN(alignment, TYPE_ALIGN(type))), address,
                build_int_cst(alias_pointer_type(memory.alias), offset));
}

ir_value ir_build_object_load(ir_builder at, ir_type type, const ir_object *object,
                              ir_value distance, int64_t offset, ir_memory memory)
{
  tree reference = build_reference(at, unwrap(type), object, distance, offset, memory);
  tree result = make_ssa_name(unwrap(type));
  emit(at, gimple_build_assign(result, reference));
  return {result};
}

void ir_build_object_store(ir_builder at, ir_value value, const ir_object *object,
                           ir_value distance, int64_t offset, ir_memory memory)
{
  tree reference = build_reference(at, unwrap(ir_type_of(value)), object, distance, offset, memory);
  emit(at, gimple_build_assign(reference, unwrap(value)));
}
