/* Keeps GCC from mistaking one kind of true for the other: a scalar's is 1, and a lane's -1. Our
   unrolling and our masks would expose each of these faults. */
#include "plugin/workarounds/statements.h"

/* Where the terms of a sum are truths converted to integers, the SLP vectorizer of GCC 12 can add
   up their masks. It does not once each is a choice between 1 and 0. */
static void guard_truth_cast(gassign *cast)
{
  tree type = TREE_TYPE(gimple_assign_lhs(cast)), truth = gimple_assign_rhs1(cast);
  if (!CONVERT_EXPR_CODE_P(gimple_assign_rhs_code(cast)) || TREE_CODE(type) != INTEGER_TYPE ||
      !TYPE_OVERFLOW_WRAPS(type) || ir_shape_of(ir_type_of({truth})).kind != IR_TRUTH)
    return;
  gimple_stmt_iterator at = gsi_for_stmt(cast);
  gimple_assign_set_rhs_with_ops(&at, COND_EXPR, truth, build_one_cst(type), build_zero_cst(type));
  update_stmt(gsi_stmt(at));
}

/* GCC lowers a comparison's lane to a negated truth. If reassoc then merges two tests of one
   value, it makes true 1. It cannot see through a negation in integers. */
static void guard_negated_truth(gassign *negation)
{
  tree type = TREE_TYPE(gimple_assign_lhs(negation));
  if (gimple_assign_rhs_code(negation) != NEGATE_EXPR || TREE_CODE(type) != BOOLEAN_TYPE ||
      TYPE_PRECISION(type) == 1 || !type_has_mode_precision_p(type))
    return;
  ir_builder at = ir_before({negation});
  tree integer = build_nonstandard_integer_type(TYPE_PRECISION(type), true);
  ir_value number = emit_assignment(at, build1(NOP_EXPR, integer, gimple_assign_rhs1(negation)));
  number = emit_assignment(at, build1(NEGATE_EXPR, integer, unwrap(number)));
  gimple_assign_set_rhs_code(negation, VIEW_CONVERT_EXPR);
  gimple_assign_set_rhs1(negation, build1(VIEW_CONVERT_EXPR, type, unwrap(number)));
  update_stmt(negation);
}

static bool selects_as(tree type, tree truth)
{
  return VECTOR_INTEGER_TYPE_P(type) &&
         types_compatible_p(truth_type_for(type), TREE_TYPE(truth)) &&
         ir_target_supports(IR_SELECT, {type}, {TREE_TYPE(truth)});
}

/* From the converted parts of a truth vector, newer forwprops make a conversion of the truths
   themselves, which is invalid. A select gives the same mask. */
static void guard_mask_extract(gassign *extract)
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

const workaround negated_booleans = {GCC_OLDEST, GCC_NEWEST,
                                     for_each_definition<gassign, guard_negated_truth>};

const workaround mask_extracts = {15, GCC_NEWEST, for_each_definition<gassign, guard_mask_extract>};

static void guard_truth_casts()
{
  if (cfun->has_unroll || ir_has_vectors())
    for_each_definition<gassign, guard_truth_cast>();
}

const workaround summed_booleans = {12, 13, guard_truth_casts};
