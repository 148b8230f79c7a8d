/* GCC's points-to analysis takes an access through a pointer to touch one field of a struct, unless
   it accesses a struct itself. Our vectors may span several, and the addresses in the others are
   then lost. So those carry a mark in their type, and where one may meet such a struct, the
   analysis runs without telling fields apart. Test: regress/vector-over-pointer-fields.c. */
#include "plugin/workarounds/statements.h"

static const char span_mark[] = "lanewise span";

tree spanning_type(tree type, tree address)
{
  bool may_lose_address =
      TREE_CODE(address) == SSA_NAME && int_size_in_bytes(type) > int(POINTER_SIZE_UNITS);
  return may_lose_address ? build_type_attribute_variant(
                                type, tree_cons(get_identifier(span_mark), NULL_TREE, NULL_TREE))
                          : type;
}

static bool may_hold_address(tree type)
{
  if (TREE_CODE(type) == ARRAY_TYPE)
    return may_hold_address(TREE_TYPE(type));
  if (!RECORD_OR_UNION_TYPE_P(type))
    return POINTER_TYPE_P(type) || (INTEGRAL_TYPE_P(type) && TYPE_PRECISION(type) >= POINTER_SIZE);
  for (tree field = TYPE_FIELDS(type); field; field = DECL_CHAIN(field))
    if (TREE_CODE(field) == FIELD_DECL && may_hold_address(TREE_TYPE(field)))
      return true;
  return false;
}

static bool is_parted_struct(tree variable)
{
  tree type = TREE_TYPE(variable);
  return TREE_CODE(type) == RECORD_TYPE && may_be_aliased(variable) && !is_global_var(variable) &&
         int_size_in_bytes(type) > int(POINTER_SIZE_UNITS) && may_hold_address(type);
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
  return lookup_attribute(span_mark, TYPE_ATTRIBUTES(TREE_TYPE(get_base_address(reference))));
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
