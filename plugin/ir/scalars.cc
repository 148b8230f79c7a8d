/* Decodes the scalar statements that only widening looks into: tests, addresses and calls. */
#include "plugin/ir/boundary.h"

#include "plugin/ir/scalars.h"

ir_op ir_reads_test(ir_stmt stmt, ir_value *operands)
{
  if (gcond *branch = dyn_cast<gcond *>(unwrap(stmt))) {
    operands[0] = {gimple_cond_lhs(branch)};
    operands[1] = {gimple_cond_rhs(branch)};
    return opcode_of(gimple_cond_code(branch));
  }
  gassign *select = dyn_cast<gassign *>(unwrap(stmt));
  if (!select || !COMPARISON_CLASS_P(gimple_assign_rhs1(select)))
    return IR_OPAQUE;
  tree test = gimple_assign_rhs1(select);
  operands[0] = {TREE_OPERAND(test, 0)};
  operands[1] = {TREE_OPERAND(test, 1)};
  return opcode_of(TREE_CODE(test));
}

ir_case *ir_reads_switch(ir_stmt stmt, ir_value *index, unsigned *count)
{
  gswitch *choice = dyn_cast<gswitch *>(unwrap(stmt));
  if (!choice)
    return nullptr;
  *index = {gimple_switch_index(choice)};
  *count = gimple_switch_num_labels(choice);
  tree type = TREE_TYPE(unwrap(*index));
  ir_case *cases = IR_NEW(ir_case, *count);
  for (unsigned i = 0; i < *count; i++) {
    tree label = gimple_switch_label(choice, i), low = CASE_LOW(label);
    cases[i].target = {gimple_switch_label_bb(cfun, choice, i)};
    if (low) {
      cases[i].low = {fold_convert(type, low)};
      cases[i].high = {fold_convert(type, CASE_HIGH(label) ? CASE_HIGH(label) : low)};
    }
  }
  return cases;
}

static bool is_scalar_number(tree value)
{
  ir_shape shape = ir_shape_of({TREE_TYPE(value)});
  return !shape.is_vector &&
         (shape.kind == IR_SIGNED || shape.kind == IR_UNSIGNED || shape.kind == IR_FLOAT) &&
         TREE_CODE(value) == SSA_NAME && !SSA_NAME_OCCURS_IN_ABNORMAL_PHI(value);
}

bool ir_reads_part_of_scalar(ir_stmt stmt, ir_value *whole, unsigned *offset)
{
  gassign *assignment = dyn_cast<gassign *>(unwrap(stmt));
  if (!assignment || gimple_assign_rhs_code(assignment) != BIT_FIELD_REF)
    return false;
  tree part = gimple_assign_rhs1(assignment);
  *whole = {TREE_OPERAND(part, 0)};
  if (!is_scalar_number(unwrap(*whole)) || !is_scalar_number(gimple_assign_lhs(assignment)))
    return false;
  *offset = bit_field_offset(part).to_constant() / BITS_PER_UNIT;
  return multiple_p(bit_field_offset(part), bit_field_size(part));
}

static tree reference_of(gimple *stmt)
{
  if (!gimple_assign_single_p(stmt))
    return NULL_TREE;
  tree source = gimple_assign_rhs1(stmt);
  if (gimple_vuse(stmt))
    return gimple_vdef(stmt) ? gimple_assign_lhs(stmt) : source;
  return TREE_CODE(source) == ADDR_EXPR ? TREE_OPERAND(source, 0) : NULL_TREE;
}

static bool add_component(tree part, ir_address *address)
{
  switch (TREE_CODE(part)) {
  case COMPONENT_REF: {
    tree field = TREE_OPERAND(part, 1);
    if (TREE_OPERAND(part, 2) || DECL_BIT_FIELD(field) || !tree_fits_shwi_p(byte_position(field)))
      return false;
    address->offset += int_byte_position(field);
    return true;
  }
  case ARRAY_REF: {
    tree size = array_ref_element_size(part), low = array_ref_low_bound(part);
    if (!tree_fits_shwi_p(size) || !tree_fits_shwi_p(low) || address->count == IR_MAX_INDICES)
      return false;
    address->indices[address->count] = {TREE_OPERAND(part, 1)};
    address->scales[address->count++] = tree_to_shwi(size);
    address->offset -= tree_to_shwi(low) * tree_to_shwi(size);
    return true;
  }
  case BIT_FIELD_REF:
    address->offset += bit_field_offset(part).to_constant() / BITS_PER_UNIT;
    return multiple_p(bit_field_offset(part), BITS_PER_UNIT) &&
           known_eq(bit_field_size(part), int_size_in_bytes(TREE_TYPE(part)) * BITS_PER_UNIT);
  case IMAGPART_EXPR: address->offset += int_size_in_bytes(TREE_TYPE(part)); return true;
  case REALPART_EXPR:
  case VIEW_CONVERT_EXPR: return true;
  default: return false;
  }
}

static void read_bound(tree reference, tree base, int64_t base_offset, ir_address *address)
{
  poly_int64 bit_offset, bit_size, bit_extent;
  HOST_WIDE_INT offset, extent;
  bool reversed;
  if (get_ref_base_and_extent(reference, &bit_offset, &bit_size, &bit_extent, &reversed) == base &&
      bit_offset.is_constant(&offset) && bit_extent.is_constant(&extent) && extent > 0) {
    address->bound_offset = base_offset + offset / BITS_PER_UNIT;
    address->bound_size = extent / BITS_PER_UNIT;
  }
}

static bool read_address(tree reference, ir_address *address)
{
  tree base = reference;
  *address = {};
  if (has_scalable_offset(reference))
    return false;
  for (; handled_component_p(base); base = TREE_OPERAND(base, 0))
    if (!add_component(base, address))
      return false;
  int64_t base_offset = 0;
  if (TREE_CODE(base) == MEM_REF) {
    address->base = {TREE_OPERAND(base, 0)};
    base_offset = int_cst_value(TREE_OPERAND(base, 1));
  } else if ((VAR_P(base) && !DECL_HARD_REGISTER(base)) || TREE_CODE(base) == PARM_DECL ||
             TREE_CODE(base) == RESULT_DECL || TREE_CODE(base) == STRING_CST) {
    address->base = {build1(ADDR_EXPR, build_pointer_type(TREE_TYPE(base)), base)};
  } else {
    return false;
  }
  address->offset += base_offset;
  address->alignment = MAX(get_object_alignment(reference) / BITS_PER_UNIT, 1);
  read_bound(reference, base, base_offset, address);
  tree variable = get_base_address(reference);
  address->is_simd_copy =
      VAR_P(variable) && lookup_attribute("omp simd array", DECL_ATTRIBUTES(variable));
  return ADDR_SPACE_GENERIC_P(TYPE_ADDR_SPACE(TREE_TYPE(base)));
}

bool ir_reads_address(ir_stmt stmt, ir_address *address)
{
  tree reference = reference_of(unwrap(stmt));
  return reference && read_address(reference, address);
}

static HOST_WIDE_INT first_scalar_size(tree type)
{
  if (TREE_CODE(type) == ARRAY_TYPE || VECTOR_TYPE_P(type))
    return first_scalar_size(TREE_TYPE(type));
  tree field = RECORD_OR_UNION_TYPE_P(type) ? first_field(type) : NULL_TREE;
  return field ? first_scalar_size(TREE_TYPE(field)) : int_size_in_bytes(type);
}

bool ir_reads_copy(ir_stmt stmt, ir_copy *copy)
{
  gimple *g = unwrap(stmt);
  if (!gimple_assign_single_p(g) || gimple_has_volatile_ops(g) || stmt_could_throw_p(cfun, g) ||
      !AGGREGATE_TYPE_P(TREE_TYPE(gimple_assign_lhs(g))))
    return false;
  tree to = gimple_assign_lhs(g), from = gimple_assign_rhs1(g);
  *copy = {};
  copy->size = int_size_in_bytes(TREE_TYPE(to));
  /* GCC copies and clears parts of a variable as bytes. */
  tree typed = to;
  for (tree side : {from, to})
    if (tree base = get_base_address(side))
      typed = auto_var_in_fn_p(base, current_function_decl) ? base : typed;
  copy->element_size = MAX(first_scalar_size(TREE_TYPE(typed)), 0);
  return copy->size > 0 && is_plain_memory(to) && read_address(to, &copy->to) &&
         (TREE_CODE(from) == CONSTRUCTOR ||
          (is_plain_memory(from) && read_address(from, &copy->from)));
}

bool ir_invariants_match(ir_value a, ir_value b)
{
  return TREE_CODE(unwrap(a)) == ADDR_EXPR ? operand_equal_p(unwrap(a), unwrap(b), 0)
                                           : ir_values_match(a, b);
}

static internal_fn function_of(gcall *call)
{
  if (gimple_call_internal_p(call))
    return gimple_call_internal_fn(call);
  return gimple_call_builtin_p(call, BUILT_IN_NORMAL)
             ? associated_internal_fn(gimple_call_fndecl(call))
             : IFN_LAST;
}

static bool touches_only_errno(gcall *call)
{
  const internal_fn known[] = {IFN_ACOS,  IFN_ASIN, IFN_ATAN2, IFN_COSH, IFN_EXP,   IFN_EXP2,
                               IFN_EXPM1, IFN_FMOD, IFN_HYPOT, IFN_LOG,  IFN_LOG10, IFN_LOG1P,
                               IFN_LOG2,  IFN_POW,  IFN_SINH,  IFN_SQRT};
  return std::count(known, known + ARRAY_SIZE(known), function_of(call));
}

static void read_function(gcall *call, ir_call *facts)
{
  bool is_builtin = gimple_call_builtin_p(call, BUILT_IN_NORMAL);
  switch (is_builtin ? DECL_FUNCTION_CODE(gimple_call_fndecl(call)) : BUILT_IN_NONE) {
  case BUILT_IN_BSWAP16:
  case BUILT_IN_BSWAP32:
  case BUILT_IN_BSWAP64: facts->op = IR_REVERSE_BYTES; return;
  case BUILT_IN_SIGNBIT:
  case BUILT_IN_SIGNBITF: facts->tests_sign = true; return;
  default: break;
  }
  internal_fn function = function_of(call);
  facts->op = function == IFN_CLZ   ? IR_LEADING_ZEROS
              : function == IFN_CTZ ? IR_TRAILING_ZEROS
                                    : opcode_of(function);
}

static bool read_arguments(gcall *call, ir_call *facts)
{
  if (gimple_call_num_args(call) > IR_MAX_ARGUMENTS || gimple_call_chain(call) ||
      stmt_could_throw_p(cfun, call) || stmt_ends_bb_p(call) ||
      (gimple_call_lhs(call) && !IR_EXISTS(ir_result({call}))))
    return false;
  /* GCC has vector versions of a `declare simd` function. */
  tree callee = gimple_call_fndecl(call);
  if (callee && lookup_attribute("omp declare simd", DECL_ATTRIBUTES(callee)))
    return false;
  for (*facts = {}; facts->count < gimple_call_num_args(call); facts->count++) {
    facts->arguments[facts->count] = {gimple_call_arg(call, facts->count)};
    if (!is_gimple_val(gimple_call_arg(call, facts->count)))
      return false;
  }
  return true;
}

bool ir_reads_call(ir_stmt stmt, ir_call *facts)
{
  gcall *call = dyn_cast<gcall *>(unwrap(stmt));
  if (!call || !read_arguments(call, facts))
    return false;
  facts->sets_errno = gimple_vdef(call) != NULL_TREE;
  if (facts->sets_errno
          ? !touches_only_errno(call)
          : (gimple_call_flags(call) & (ECF_CONST | ECF_LOOPING_CONST_OR_PURE)) != ECF_CONST ||
                gimple_vuse(call))
    return false;
  read_function(call, facts);
  if (gimple_call_internal_p(call))
    return ir_is_lane_operation(facts->op) && facts->count == ir_arity(facts->op);
  return gimple_call_fndecl(call);
}

bool ir_reads_call_with_effects(ir_stmt stmt, ir_call *facts)
{
  gcall *call = dyn_cast<gcall *>(unwrap(stmt));
  tree callee = call ? gimple_call_fndecl(call) : NULL_TREE;
  return callee && !fndecl_built_in_p(callee) &&
         !masked_builtin_attribute(gimple_call_fntype(call)) &&
         !(gimple_call_flags(call) & (ECF_RETURNS_TWICE | ECF_NORETURN)) &&
         read_arguments(call, facts);
}

bool ir_call_may_change(ir_stmt call, ir_stmt access)
{
  return stmt_may_clobber_ref_p(unwrap(call), reference_of(unwrap(access)));
}

ir_value ir_build_call_like(ir_builder at, ir_stmt model, const ir_value *arguments)
{
  gcall *original = as_a<gcall *>(unwrap(model));
  auto_vec<tree, IR_MAX_ARGUMENTS> passed;
  for (unsigned i = 0; i < gimple_call_num_args(original); i++)
    passed.quick_push(unwrap(arguments[i]));
  gcall *call;
  if (gimple_call_internal_p(original)) {
    call = gimple_build_call_internal_vec(gimple_call_internal_fn(original), passed);
  } else {
    call = gimple_build_call_vec(gimple_call_fndecl(original), passed);
    gimple_call_set_fntype(call, gimple_call_fntype(original));
  }
  gimple_call_set_nothrow(call, true);
  if (gimple_call_lhs(original))
    gimple_call_set_lhs(call, make_ssa_name(unwrap(ir_type_of(ir_result(model)))));
  emit(at, call);
  return {gimple_call_lhs(call)};
}

ir_value ir_build_integer_of_pointer(ir_builder at, ir_type type, ir_value pointer)
{
  tree address = unshare_expr(unwrap(pointer));
  if (TREE_CODE(address) == ADDR_EXPR) {
    tree base = get_base_address(TREE_OPERAND(address, 0));
    if (DECL_P(base))
      take_address_of(base);
    recompute_tree_invariant_for_addr_expr(address);
    address = unwrap(emit_assignment(at, address));
  }
  return emit_assignment(at, build1(NOP_EXPR, unwrap(type), address));
}

bool ir_takes_address(ir_stmt stmt)
{
  return !gimple_vuse(unwrap(stmt)) && reference_of(unwrap(stmt));
}
