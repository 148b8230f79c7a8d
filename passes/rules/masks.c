/* Selects and masks in the types that the target has instructions for. */
#include "passes/rules/rewrites.h"

#include "passes/operation/boolean.h"
#include "passes/target/target.h"

/* The float type that an arm had before it was cast for the sake of the logic, or none. */
static ir_type float_behind(ir_value arm, unsigned lanes)
{
  arm = without_bitcasts(arm);
  struct ir_shape shape = shape_of(arm);
  return shape.kind == IR_FLOAT && shape.lanes == lanes && shape.lane_size >= 4 ? ir_type_of(arm)
                                                                                : (ir_type){NULL};
}

/* Floats are selected as floats: the target has other instructions for them, and knows its own
   minimum and maximum when it sees them. */
static ir_type type_to_select(ir_value truth, ir_value yes, ir_value no)
{
  unsigned lanes = shape_of(truth).lanes, size = shape_of(yes).size;
  ir_type first = float_behind(yes, lanes), second = float_behind(no, lanes);
  if (!IR_EXISTS(first) && ir_is_constant(yes) && !is_splat_of(yes, 0) && ir_floats_keep_bits())
    first = second;
  if (!IR_EXISTS(second) && ir_is_constant(no) && !is_splat_of(no, 0) && ir_floats_keep_bits())
    second = first;
  if (IR_EXISTS(first) && IR_EXISTS(second) && ir_target_floats_exact())
    return first;
  return ir_vector_type(ir_scalar_type(IR_SIGNED, size / lanes), lanes);
}

ir_value build_best_select(ir_builder at, ir_value truth, ir_value yes, ir_value no)
{
  if (same_bytes(yes, no))
    return yes;
  ir_type type = type_to_select(truth, yes, no);
  yes = ir_build_bitcast(at, type, without_bitcasts(yes));
  return ir_build(at, IR_SELECT, type,
                  (ir_value[]){truth, yes, ir_build_bitcast(at, type, without_bitcasts(no))});
}

ir_value select_of_floats(ir_stmt stmt, const struct options *options)
{
  (void)options;
  if (ir_opcode(stmt) != IR_SELECT || !shape_of(ir_operand(stmt, 0)).is_vector ||
      !is_integer(shape_of(ir_result(stmt))))
    return NO_VALUE;
  ir_value truth = ir_operand(stmt, 0), yes = ir_operand(stmt, 1), no = ir_operand(stmt, 2);
  ir_type type = type_to_select(truth, yes, no);
  return ir_shape_of(type).kind == IR_FLOAT &&
                 ir_types_match(ir_truth_type(type), ir_type_of(truth))
             ? build_best_select(ir_before(stmt), truth, yes, no)
             : NO_VALUE;
}

/* Would the comparison hold just in the lanes of a mask that are on? */
static bool tests_mask(ir_stmt stmt)
{
  enum ir_op op = ir_opcode(stmt);
  if (!ir_is_plain_comparison(op))
    return false;
  struct ir_shape shape = shape_of(ir_operand(stmt, 0));
  bool is_signed = shape.kind == IR_SIGNED;
  bool tests = is_splat_of(ir_operand(stmt, 1), 0)
                   ? op == IR_NE || op == (is_signed ? IR_LT : IR_GT)
                   : is_splat_of(ir_operand(stmt, 1), -1) &&
                         (op == IR_EQ || op == (is_signed ? IR_LE : IR_GE));
  return tests && shape.is_vector && is_integer(shape) &&
         !is_foreign_truth(ir_type_of(ir_result(stmt)));
}

ir_value comparison_behind_mask(ir_stmt stmt, const struct options *options)
{
  (void)options;
  return tests_mask(stmt) ? truth_behind(ir_operand(stmt, 0)) : NO_VALUE;
}

ir_value plain_form_of_builtin(ir_stmt stmt, const struct options *options)
{
  const struct target *target = current_target();
  return ir_opcode(stmt) == IR_TARGET_CALL && options->split == SPLIT_NATIVE &&
                 target->plain_form_of_call
             ? target->plain_form_of_call(stmt)
             : NO_VALUE;
}

/* Where lanes pass through memory, GCC loses sight of their being a mask. */
ir_value mask_compared_with_zero(ir_stmt stmt, const struct options *options)
{
  (void)options;
  if (!tests_mask(stmt) || !ir_target_holds(ir_type_of(ir_operand(stmt, 0))))
    return NO_VALUE;
  ir_value lanes = ir_operand(stmt, 0);
  ir_type truth = ir_type_of(ir_result(stmt));
  bool is_mask = !ir_truth_is_packed(truth) && is_known_mask(lanes);
  return is_mask ? truth_of_mask(ir_before(stmt), lanes) : truth_behind(lanes);
}
