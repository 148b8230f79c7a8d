/* From the converted parts of a vector boolean, forwprop makes a conversion of the booleans
   themselves, which is invalid. A select gives the same mask.
   Test: regress/converted-mask-lanes.c. */
#include "plugin/workarounds/statements.h"

static bool selects_as(tree type, tree truth)
{
  return VECTOR_INTEGER_TYPE_P(type) &&
         types_compatible_p(truth_type_for(type), TREE_TYPE(truth)) &&
         ir_target_supports(IR_SELECT, {type}, {TREE_TYPE(truth)});
}

static void extract_from_select(gassign *extract)
{
  if (gimple_assign_rhs_code(extract) != BIT_FIELD_REF || gimple_vuse(extract) ||
      VECTOR_BOOLEAN_TYPE_P(TREE_TYPE(gimple_assign_lhs(extract))))
    return;
  tree *whole = &TREE_OPERAND(gimple_assign_rhs1(extract), 0);
  ir_type own = ir_type_of({*whole});
  if (ir_shape_of(own).kind == IR_TRUTH && ir_shape_of(own).is_vector && !ir_truth_is_packed(own) &&
      selects_as(unwrap(ir_truth_lanes_type(own)), *whole)) {
    *whole = unwrap(ir_build_bitcast(ir_before({extract}), ir_truth_lanes_type(own), {*whole}));
    update_stmt(extract);
  }
  ir_value mask = {*whole};
  for (ir_stmt cast; IR_EXISTS(cast = ir_definition(mask)) && ir_opcode(cast) == IR_BITCAST;
       mask = ir_operand(cast, 0)) {
    tree type = unwrap(ir_type_of(mask)), truth = unwrap(ir_operand(cast, 0));
    if (!VECTOR_BOOLEAN_TYPE_P(TREE_TYPE(truth)))
      continue;
    if (!selects_as(type, truth))
      return;
    gimple_stmt_iterator at = gsi_for_stmt(unwrap(cast));
    gimple_assign_set_rhs_with_ops(&at, VEC_COND_EXPR, truth, build_all_ones_cst(type),
                                   build_zero_cst(type));
    update_stmt(gsi_stmt(at));
    return;
  }
}

const workaround mask_extracts = {15, GCC_NEWEST,
                                  for_each_definition<gassign, extract_from_select>};
