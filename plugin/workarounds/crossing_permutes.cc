/* x86 takes some permutes of eight doubles for vpermilpd, which stays within pairs of lanes,
   although lane 2 or 3 comes from the upper half. The same permute of integers is right. So it has
   the cost of one, and becomes one after the last pass that merges permutes.
   Test: permute/x86-crossing-doubles.c. */
#include "plugin/workarounds/statements.h"

tree safe_permute_type(tree type, const vec_perm_indices &indices)
{
  if (!is_needed(crossing_permutes) || !SCALAR_FLOAT_TYPE_P(TREE_TYPE(type)) ||
      maybe_ne(TYPE_VECTOR_SUBPARTS(type), 8u) || int_size_in_bytes(type) != 64)
    return type;
  bool crosses = false;
  for (int lane = 0; lane < 8; lane++) {
    int pair = indices[lane].to_constant() % 8 / 2;
    if (lane / 2 == 1 && pair > 1)
      crosses = true;
    else if (pair != lane / 2)
      return type;
  }
  return crosses ? build_vector_type(uint64_type_node, 8) : type;
}

static void permute_as_integers(gassign *permute)
{
  if (gimple_assign_rhs_code(permute) != VEC_PERM_EXPR)
    return;
  tree type = TREE_TYPE(gimple_assign_lhs(permute)), selector = gimple_assign_rhs3(permute);
  vec_perm_builder builder;
  if (TREE_CODE(selector) != VECTOR_CST || !tree_to_vec_perm_builder(&builder, selector) ||
      !types_compatible_p(type, TREE_TYPE(gimple_assign_rhs1(permute))))
    return;
  tree safe = safe_permute_type(type, vec_perm_indices(builder, 2, TYPE_VECTOR_SUBPARTS(type)));
  if (safe == type)
    return;
  ir_builder at = ir_before({permute});
  auto retyped = [&](tree input) {
    return unwrap(emit_assignment(at, fold_build1(VIEW_CONVERT_EXPR, safe, input)));
  };
  tree first = retyped(gimple_assign_rhs1(permute));
  tree second = gimple_assign_rhs1(permute) == gimple_assign_rhs2(permute)
                    ? first
                    : retyped(gimple_assign_rhs2(permute));
  ir_value result = emit_assignment(at, build3(VEC_PERM_EXPR, safe, first, second, selector));
  gimple_stmt_iterator place = gsi_for_stmt(permute);
  gimple_assign_set_rhs_from_tree(&place, build1(VIEW_CONVERT_EXPR, type, unwrap(result)));
  update_stmt(gsi_stmt(place));
}

const workaround crossing_permutes = {GCC_OLDEST, 13,
                                      for_each_definition<gassign, permute_as_integers>};
