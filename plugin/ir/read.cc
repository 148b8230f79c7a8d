/* Decodes statements. */
#include "plugin/ir/boundary.h"

static bool is_known(tree type) { return ir_shape_of({type}).kind != IR_UNKNOWN; }

static tree written_by(gimple *stmt)
{
  return gimple_code(stmt) == GIMPLE_PHI ? gimple_phi_result(stmt) : gimple_get_lhs(stmt);
}

static bool is_abnormal(tree operand)
{
  return TREE_CODE(operand) == SSA_NAME && SSA_NAME_OCCURS_IN_ABNORMAL_PHI(operand);
}

bool has_scalable_offset(tree reference)
{
  for (; handled_component_p(reference); reference = TREE_OPERAND(reference, 0))
    if (TREE_CODE(reference) == BIT_FIELD_REF && !bit_field_offset(reference).is_constant())
      return true;
  return (TREE_CODE(reference) == MEM_REF || TREE_CODE(reference) == TARGET_MEM_REF) &&
         TREE_CODE(TREE_OPERAND(reference, 1)) != INTEGER_CST;
}

bool is_plain_memory(tree reference)
{
  tree base = get_base_address(reference);
  if (!base || !(DECL_P(base) || TREE_CODE(base) == MEM_REF || TREE_CODE(base) == TARGET_MEM_REF) ||
      has_scalable_offset(reference))
    return false;
  for (tree part = reference; handled_component_p(part); part = TREE_OPERAND(part, 0))
    if (reverse_storage_order_for_component_p(part) || storage_order_barrier_p(part))
      return false;
  return !(VAR_P(base) && DECL_HARD_REGISTER(base)) &&
         !reverse_storage_order_for_component_p(base) &&
         ADDR_SPACE_GENERIC_P(TYPE_ADDR_SPACE(TREE_TYPE(base))) &&
         !VECTOR_BOOLEAN_TYPE_P(TREE_TYPE(reference)) &&
         (TREE_CODE(reference) != COMPONENT_REF || !DECL_BIT_FIELD(TREE_OPERAND(reference, 1))) &&
         (TREE_CODE(reference) != BIT_FIELD_REF ||
          multiple_p(bit_field_offset(reference), BITS_PER_UNIT));
}

/* Is `part` a whole number of bytes of a data vector, at a multiple of its own lane's size? */
static bool is_plain_part(tree vector, tree part, tree position)
{
  ir_shape shape = ir_shape_of({TREE_TYPE(part)});
  return VECTOR_TYPE_P(TREE_TYPE(vector)) && !VECTOR_BOOLEAN_TYPE_P(TREE_TYPE(vector)) &&
         shape.kind != IR_UNKNOWN && shape.kind != IR_TRUTH && tree_fits_uhwi_p(position) &&
         tree_to_uhwi(position) % (shape.lane_size * BITS_PER_UNIT) == 0;
}

/* Truth vectors may be packed bits, whose bytes say nothing about lanes. */
static bool has_plain_bytes(tree type)
{
  if (!VECTOR_BOOLEAN_TYPE_P(type))
    return TREE_CODE(type) != BOOLEAN_TYPE;
  return !ir_truth_is_packed({type});
}

static ir_op conversion_opcode(tree to, tree from)
{
  if (types_compatible_p(to, from))
    return IR_BITCAST;
  if (VECTOR_BOOLEAN_TYPE_P(to) || VECTOR_BOOLEAN_TYPE_P(from))
    return IR_OPAQUE;
  ir_shape a = ir_shape_of({to}), b = ir_shape_of({from});
  bool integers = (a.kind == IR_SIGNED || a.kind == IR_UNSIGNED) &&
                  (b.kind == IR_SIGNED || b.kind == IR_UNSIGNED);
  return integers && a.size == b.size ? IR_BITCAST : IR_CONVERT;
}

static ir_op assignment_opcode(gassign *stmt)
{
  if (gimple_clobber_p(stmt) || gimple_assign_nontemporal_move_p(stmt))
    return IR_OPAQUE;
  tree lhs = gimple_assign_lhs(stmt), rhs = gimple_assign_rhs1(stmt);
  if (TREE_CODE(lhs) != SSA_NAME)
    return is_plain_memory(lhs) && is_gimple_val(rhs) ? IR_STORE : IR_OPAQUE;
  if (gimple_vuse(stmt))
    return is_plain_memory(rhs) ? IR_LOAD : IR_OPAQUE;

  tree type = TREE_TYPE(lhs);
  tree_code code = gimple_assign_rhs_code(stmt);
  switch (code) {
  case SSA_NAME:
  case INTEGER_CST:
  case REAL_CST:
  case VECTOR_CST: return IR_BITCAST;
  case VIEW_CONVERT_EXPR:
    rhs = TREE_OPERAND(rhs, 0);
    return is_gimple_val(rhs) && has_plain_bytes(type) && has_plain_bytes(TREE_TYPE(rhs))
               ? IR_BITCAST
               : IR_OPAQUE;
  case CONSTRUCTOR: return VECTOR_BOOLEAN_TYPE_P(type) ? IR_OPAQUE : IR_CONSTRUCT;
  case BIT_FIELD_REF:
    return is_gimple_val(TREE_OPERAND(rhs, 0)) &&
                   is_plain_part(TREE_OPERAND(rhs, 0), lhs, TREE_OPERAND(rhs, 2))
               ? IR_EXTRACT
               : IR_OPAQUE;
  case BIT_INSERT_EXPR:
    return is_plain_part(rhs, gimple_assign_rhs2(stmt), gimple_assign_rhs3(stmt)) ? IR_INSERT
                                                                                  : IR_OPAQUE;
  case VEC_PERM_EXPR:
    return types_compatible_p(type, TREE_TYPE(rhs)) && !VECTOR_BOOLEAN_TYPE_P(type) ? IR_PERMUTE
                                                                                    : IR_OPAQUE;
  case COND_EXPR:
    if (COMPARISON_CLASS_P(rhs) && VECTOR_TYPE_P(TREE_TYPE(TREE_OPERAND(rhs, 0))))
      return IR_OPAQUE;
    return IR_SELECT;
  case VEC_COND_EXPR:
    return is_gimple_val(rhs) ? IR_SELECT : IR_OPAQUE;
  CASE_CONVERT:
    return conversion_opcode(type, TREE_TYPE(rhs));
  default:
    /* Whole vectors can be compared for one scalar answer. */
    if (TREE_CODE_CLASS(code) == tcc_comparison &&
        VECTOR_TYPE_P(type) != VECTOR_TYPE_P(TREE_TYPE(rhs)))
      return IR_OPAQUE;
    return opcode_of(code);
  }
}

static ir_op call_opcode(gcall *stmt)
{
  tree lhs = gimple_call_lhs(stmt);
  if (!lhs || TREE_CODE(lhs) != SSA_NAME || gimple_vuse(stmt))
    return IR_OPAQUE;
  if (!gimple_call_internal_p(stmt))
    return gimple_call_builtin_p(stmt, BUILT_IN_MD) && !gimple_has_side_effects(stmt)
               ? IR_TARGET_CALL
               : lane_operation_called_by(stmt);
  ir_op op = opcode_of(gimple_call_internal_fn(stmt));
  return op == IR_CONVERT ? conversion_opcode(TREE_TYPE(lhs), TREE_TYPE(gimple_call_arg(stmt, 0)))
                          : op;
}

/* The opcode by the statement's form alone. */
static ir_op apparent_opcode(gimple *stmt)
{
  switch (gimple_code(stmt)) {
  case GIMPLE_PHI: return IR_PHI;
  case GIMPLE_ASSIGN: return assignment_opcode(as_a<gassign *>(stmt));
  case GIMPLE_CALL: return call_opcode(as_a<gcall *>(stmt));
  default: return IR_OPAQUE;
  }
}

static const char *value_hazard(tree value)
{
  if (!value) /* a new PHI's operand that is yet to be set */
    return nullptr;
  if (is_abnormal(value))
    return "a value crosses an abnormal edge";
  /* Up to GCC 12, a select holds its comparison. */
  if (COMPARISON_CLASS_P(value))
    for (int i = 0; i < 2; i++)
      if (is_abnormal(TREE_OPERAND(value, i)))
        return value_hazard(TREE_OPERAND(value, i));
  gimple *definition = unwrap(ir_definition({value}));
  if (definition && gimple_code(definition) == GIMPLE_ASM && stmt_ends_bb_p(definition))
    return "a value comes from an asm goto";
  tree type = TREE_TYPE(value);
  if (is_known(type))
    return nullptr;
  if (VECTOR_TYPE_P(type) && !TYPE_VECTOR_SUBPARTS(type).is_constant())
    return "its length is variable";
  if (VECTOR_TYPE_P(type) && known_gt(TYPE_VECTOR_SUBPARTS(type), unsigned(IR_MAX_LANES)))
    return "it has more than 256 lanes";
  return "its lanes are not numbers of 1 to 8 bytes";
}

static bool has_bfloat_lanes(tree value)
{
  machine_mode mode = element_mode(TREE_TYPE(value));
  return SCALAR_FLOAT_MODE_P(mode) && REAL_MODE_FORMAT(mode) == &arm_bfloat_half_format;
}

/* Neither a shape nor GCC's table of packs tells bfloat16 from the other float of its size. */
static bool converts_bfloat(gimple *stmt, ir_op op)
{
  return ir_op_is(op, IR_IS_CONVERSION) &&
         (has_bfloat_lanes(written_by(stmt)) || has_bfloat_lanes(unwrap(ir_operand({stmt}, 0))));
}

static const char *hazard(gimple *stmt, ir_op op)
{
  if (gimple_has_volatile_ops(stmt))
    return "it is volatile";
  /* In C++, GCC does not know that a target's builtin never throws. */
  bool only_seems_to =
      op == IR_TARGET_CALL && !cfun->can_throw_non_call_exceptions && lookup_stmt_eh_lp(stmt) <= 0;
  if (stmt_could_throw_p(cfun, stmt) && !only_seems_to)
    return "it may throw";
  tree lhs = written_by(stmt);
  if (const char *reason = value_hazard(lhs))
    return reason;
  if ((op == IR_ABS || ir_may_overflow(op)) && ANY_INTEGRAL_TYPE_P(TREE_TYPE(lhs)) &&
      TYPE_OVERFLOW_TRAPS(TREE_TYPE(lhs)))
    return "it traps on overflow";
  if (converts_bfloat(stmt, op))
    return "it converts to or from bfloat16";
  if (op == IR_LOAD || op == IR_STORE) {
    ssa_op_iter iterator;
    tree name;
    FOR_EACH_SSA_TREE_OPERAND(name, stmt, iterator, SSA_OP_USE)
    {
      if (is_abnormal(name))
        return value_hazard(name);
    }
    return nullptr;
  }
  for (unsigned i = 0, count = ir_operand_count({stmt}); i < count; i++)
    if (const char *reason = value_hazard(unwrap(ir_operand({stmt}, i))))
      return reason;
  return op == IR_SHR && may_shift_past_lane({stmt}) ? "its count may pass the lane's width"
                                                     : nullptr;
}

ir_op ir_opcode(ir_stmt stmt)
{
  ir_op op = apparent_opcode(unwrap(stmt));
  return op == IR_OPAQUE || hazard(unwrap(stmt), op) ? IR_OPAQUE : op;
}

ir_op ir_throwing_opcode(ir_stmt stmt)
{
  gimple *g = unwrap(stmt);
  if (!is_gimple_assign(g) || !stmt_could_throw_p(cfun, g))
    return IR_OPAQUE;
  ir_op op = apparent_opcode(g);
  for (unsigned i = 0; ir_is_lanewise(op) && i < ir_operand_count(stmt); i++)
    if (value_hazard(unwrap(ir_operand(stmt, i))))
      return IR_OPAQUE;
  return op;
}

const char *ir_why_opaque(ir_stmt stmt)
{
  tree lhs = written_by(unwrap(stmt));
  if (!lhs || !VECTOR_TYPE_P(TREE_TYPE(lhs)))
    return nullptr;
  ir_op op = apparent_opcode(unwrap(stmt));
  return op == IR_OPAQUE ? nullptr : hazard(unwrap(stmt), op);
}

ir_value ir_result(ir_stmt stmt)
{
  tree lhs = written_by(unwrap(stmt));
  return {lhs && TREE_CODE(lhs) == SSA_NAME ? lhs : nullptr};
}

unsigned ir_operand_count(ir_stmt stmt)
{
  gimple *g = unwrap(stmt);
  if (gimple_code(g) == GIMPLE_PHI)
    return gimple_phi_num_args(g);
  if (is_gimple_call(g))
    return gimple_call_num_args(g);
  if (gimple_vuse(g))
    return gimple_vdef(g) ? 1 : 0;
  switch (gimple_assign_rhs_code(g)) {
  case CONSTRUCTOR: return CONSTRUCTOR_NELTS(gimple_assign_rhs1(g));
  case BIT_INSERT_EXPR: return 2;
  default: return gimple_num_ops(g) - 1;
  }
}

ir_value ir_operand(ir_stmt stmt, unsigned index)
{
  gimple *g = unwrap(stmt);
  if (gimple_code(g) == GIMPLE_PHI)
    return {gimple_phi_arg_def(g, index)};
  if (is_gimple_call(g))
    return {gimple_call_arg(g, index)};
  switch (gimple_assign_rhs_code(g)) {
  case CONSTRUCTOR: return {CONSTRUCTOR_ELT(gimple_assign_rhs1(g), index)->value};
  case VIEW_CONVERT_EXPR:
  case BIT_FIELD_REF: return {TREE_OPERAND(gimple_assign_rhs1(g), 0)};
  default: return {gimple_op(g, index + 1)};
  }
}

unsigned ir_offset(ir_stmt stmt)
{
  gimple *g = unwrap(stmt);
  tree position = gimple_assign_rhs_code(g) == BIT_INSERT_EXPR
                      ? gimple_assign_rhs3(g)
                      : TREE_OPERAND(gimple_assign_rhs1(g), 2);
  return tree_to_uhwi(position) / BITS_PER_UNIT;
}

const char *ir_callee_name(ir_stmt stmt)
{
  return IDENTIFIER_POINTER(DECL_NAME(gimple_call_fndecl(unwrap(stmt))));
}

bool ir_reads_rounding_mode(ir_stmt stmt)
{
  return !ir_op_is(ir_opcode(stmt), IR_IS_EXACT) &&
         HONOR_SIGN_DEPENDENT_ROUNDING(TREE_TYPE(written_by(unwrap(stmt))));
}

ir_block ir_block_of(ir_stmt stmt) { return {gimple_bb(unwrap(stmt))}; }
bool ir_is_removed(ir_stmt stmt) { return !gimple_bb(unwrap(stmt)); }

bool ir_same_loop(ir_stmt a, ir_stmt b)
{
  return gimple_bb(unwrap(a))->loop_father == gimple_bb(unwrap(b))->loop_father;
}

bool ir_is_invariant(ir_value value, ir_stmt user)
{
  gimple *definition = unwrap(ir_definition(value));
  basic_block block = definition ? gimple_bb(definition) : ENTRY_BLOCK_PTR_FOR_FN(cfun);
  return flow_loop_nested_p(block->loop_father, gimple_bb(unwrap(user))->loop_father);
}

ir_stmt ir_long_integer_load_behind(ir_stmt stmt)
{
  gassign *cast = dyn_cast<gassign *>(unwrap(stmt));
  if (!cast || gimple_assign_rhs_code(cast) != VIEW_CONVERT_EXPR || gimple_vuse(cast))
    return {};
  tree vector = gimple_assign_lhs(cast), integer = TREE_OPERAND(gimple_assign_rhs1(cast), 0);
  gimple *load = unwrap(ir_definition({integer}));
  bool matches = VECTOR_TYPE_P(TREE_TYPE(vector)) && !VECTOR_BOOLEAN_TYPE_P(TREE_TYPE(vector)) &&
                 !value_hazard(vector) && TREE_CODE(TREE_TYPE(integer)) == INTEGER_TYPE &&
                 type_has_mode_precision_p(TREE_TYPE(integer)) &&
                 TYPE_PRECISION(TREE_TYPE(integer)) > 64 && !is_abnormal(integer) && load &&
                 apparent_opcode(load) == IR_LOAD && !gimple_has_volatile_ops(load) &&
                 !stmt_could_throw_p(cfun, load);
  return {matches ? load : nullptr};
}
