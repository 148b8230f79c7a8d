/* GCC's points-to analysis takes an access through a pointer to touch one field of a struct, unless
   it accesses a struct itself. A vector may span several, and the pointers in the others are then
   lost. So where one might, the analysis runs without telling fields apart.
   Test: regress/vector-over-pointer-fields.c. */
#include "plugin/workarounds/statements.h"

static bool holds_pointer(tree type)
{
  if (TREE_CODE(type) == ARRAY_TYPE)
    return holds_pointer(TREE_TYPE(type));
  if (!RECORD_OR_UNION_TYPE_P(type))
    return POINTER_TYPE_P(type);
  for (tree field = TYPE_FIELDS(type); field; field = DECL_CHAIN(field))
    if (TREE_CODE(field) == FIELD_DECL && holds_pointer(TREE_TYPE(field)))
      return true;
  return false;
}

static bool is_parted_struct(tree variable)
{
  tree type = TREE_TYPE(variable);
  return TREE_CODE(type) == RECORD_TYPE && may_be_aliased(variable) && !is_global_var(variable) &&
         int_size_in_bytes(type) > int(POINTER_SIZE_UNITS) && holds_pointer(type);
}

static bool has_parted_struct()
{
  unsigned index;
  tree variable;
  FOR_EACH_LOCAL_DECL(cfun, index, variable)
  {
    if (VAR_P(variable) && is_parted_struct(variable))
      return true;
  }
  for (variable = DECL_ARGUMENTS(cfun->decl); variable; variable = DECL_CHAIN(variable))
    if (is_parted_struct(variable))
      return true;
  return is_parted_struct(DECL_RESULT(cfun->decl));
}

static bool may_span_fields(ir_stmt stmt)
{
  gimple *access = unwrap(stmt);
  if (!gimple_assign_single_p(access) || !gimple_vuse(access))
    return false;
  tree reference = gimple_vdef(access) ? gimple_assign_lhs(access) : gimple_assign_rhs1(access);
  tree type = TREE_TYPE(reference), base = get_base_address(reference);
  return !AGGREGATE_TYPE_P(type) && int_size_in_bytes(type) > int(POINTER_SIZE_UNITS) &&
         (VECTOR_TYPE_P(type) || INTEGRAL_TYPE_P(type)) && base && TREE_CODE(base) == MEM_REF;
}

static int usual_fields;

static void merge_fields()
{
  if (!has_parted_struct())
    return;
  unsigned count;
  const ir_stmt *statements = ir_statements(&count);
  if (std::any_of(statements, statements + count, may_span_fields))
    usual_fields = std::exchange(param_max_fields_for_field_sensitive, 0);
}

static void part_fields()
{
  if (usual_fields)
    param_max_fields_for_field_sensitive = std::exchange(usual_fields, 0);
}

const workaround spanned_fields = {GCC_OLDEST, GCC_NEWEST, merge_fields};
const workaround after_spanned_fields = {GCC_OLDEST, GCC_NEWEST, part_fields};
