/* Integers of over 8 bytes, which GCC makes of a memcpy. */
#include "plugin/ir/boundary.h"

#include "plugin/ir/long_integers.h"

static bool is_long(tree type)
{
  return TREE_CODE(type) == INTEGER_TYPE && type_has_mode_precision_p(type) &&
         TYPE_PRECISION(type) > 64 && pow2p_hwi(TYPE_PRECISION(type));
}

unsigned ir_long_integer_size(ir_value value)
{
  tree name = unwrap(value);
  return IR_EXISTS(ir_definition(value)) && is_long(TREE_TYPE(name)) &&
                 !SSA_NAME_OCCURS_IN_ABNORMAL_PHI(name)
             ? int_size_in_bytes(TREE_TYPE(name))
             : 0;
}

static bool has_numbers(tree type)
{
  ir_kind kind = ir_shape_of({type}).kind;
  return kind == IR_SIGNED || kind == IR_UNSIGNED || kind == IR_FLOAT;
}

static bool has_long_index(tree reference)
{
  for (; handled_component_p(reference); reference = TREE_OPERAND(reference, 0))
    if (TREE_CODE(reference) == ARRAY_REF && is_long(TREE_TYPE(TREE_OPERAND(reference, 1))))
      return true;
  return false;
}

static ir_long_role role_of_access(gassign *access)
{
  tree reference = gimple_vdef(access) ? gimple_assign_lhs(access) : gimple_assign_rhs1(access);
  if (gimple_has_volatile_ops(access) || stmt_could_throw_p(cfun, access) ||
      gimple_assign_nontemporal_move_p(access) || !is_long(TREE_TYPE(reference)) ||
      !is_plain_memory(reference) || has_long_index(reference))
    return IR_LONG_COMPUTES;
  tree base = get_base_address(reference);
  return VAR_P(base) && !is_global_var(base) ? IR_LONG_ACCESSES_LOCAL : IR_LONG_ACCESSES;
}

ir_long_role ir_long_role_of(ir_stmt stmt)
{
  gassign *assignment = dyn_cast<gassign *>(unwrap(stmt));
  if (!assignment)
    return is_a<gphi *>(unwrap(stmt)) ? IR_LONG_COPIES : IR_LONG_COMPUTES;
  if (gimple_vuse(assignment))
    return role_of_access(assignment);
  tree to = TREE_TYPE(gimple_assign_lhs(assignment)), source = gimple_assign_rhs1(assignment);
  switch (gimple_assign_rhs_code(assignment)) {
  case SSA_NAME: return IR_LONG_COPIES;
  case VIEW_CONVERT_EXPR: {
    tree other = is_long(to) ? TREE_TYPE(TREE_OPERAND(source, 0)) : to;
    return VECTOR_TYPE_P(other) && has_numbers(other) ? IR_LONG_CASTS : IR_LONG_COMPUTES;
  }
  case BIT_FIELD_REF: {
    tree whole = TREE_TYPE(TREE_OPERAND(source, 0));
    bool is_aligned = multiple_p(bit_field_offset(source), bit_field_size(source));
    return is_aligned && is_long(whole) && has_numbers(to) && !BYTES_BIG_ENDIAN ? IR_LONG_GIVES_PART
                                                                                : IR_LONG_COMPUTES;
  }
  CASE_CONVERT:
    return is_long(TREE_TYPE(source)) && has_numbers(to) && INTEGRAL_TYPE_P(to) && !BYTES_BIG_ENDIAN
               ? IR_LONG_GIVES_PART
               : IR_LONG_COMPUTES;
  default: return IR_LONG_COMPUTES;
  }
}

/* Makes the statement fit the new types of its names. */
static void adapt(gimple *stmt, tree vector)
{
  if (gphi *phi = dyn_cast<gphi *>(stmt)) {
    for (unsigned i = 0; i < gimple_phi_num_args(phi); i++)
      if (TREE_CODE(gimple_phi_arg_def(phi, i)) == INTEGER_CST)
        SET_PHI_ARG_DEF(phi, i, fold_unary(VIEW_CONVERT_EXPR, vector, gimple_phi_arg_def(phi, i)));
    return;
  }
  tree result = gimple_assign_lhs(stmt), source = gimple_assign_rhs1(stmt);
  gimple_stmt_iterator at = gsi_for_stmt(stmt);
  if (gimple_vdef(stmt) && is_long(TREE_TYPE(result)))
    gimple_assign_set_lhs(stmt, part_of_reference(result, vector, 0));
  else if (gimple_assign_load_p(stmt) && is_long(TREE_TYPE(source)))
    gimple_assign_set_rhs1(stmt, part_of_reference(source, vector, 0));
  else if (CONVERT_EXPR_CODE_P(gimple_assign_rhs_code(stmt)))
    gimple_assign_set_rhs_from_tree(&at, build3(BIT_FIELD_REF, TREE_TYPE(result), source,
                                                TYPE_SIZE(TREE_TYPE(result)), bitsize_zero_node));
  else if (TREE_CODE(source) == VIEW_CONVERT_EXPR)
    gimple_assign_set_rhs1(stmt,
                           build1(VIEW_CONVERT_EXPR, TREE_TYPE(result), TREE_OPERAND(source, 0)));
  update_stmt(gsi_stmt(at));
}

void ir_retype_long_integers(const ir_value *values, unsigned count, ir_type vector)
{
  note_edit();
  for (const ir_value *value = values; value < values + count; value++) {
    tree name = unwrap(*value);
    ir_forget_debug_value(*value);
    reset_flow_sensitive_info(name);
    SET_SSA_NAME_VAR_OR_IDENTIFIER(name, NULL_TREE);
    TREE_TYPE(name) = unwrap(vector);
  }
  for (const ir_value *value = values; value < values + count; value++) {
    unsigned readers;
    const ir_stmt *users = ir_users(*value, &readers);
    adapt(unwrap(ir_definition(*value)), unwrap(vector));
    for (unsigned i = 0; i < readers; i++)
      adapt(unwrap(users[i]), unwrap(vector));
  }
}
