/* Selects and masks in the types that the target has instructions for. */
#include "passes/rules/rewrites.h"

#include "passes/operation/boolean.h"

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

/* Where lanes pass through memory, GCC loses sight of their being a mask. */
ir_value mask_compared_with_zero(ir_stmt stmt, const struct options *options)
{
  (void)options;
  if (ir_opcode(stmt) != IR_NE || !is_splat_of(ir_operand(stmt, 1), 0))
    return NO_VALUE;
  ir_value lanes = ir_operand(stmt, 0);
  struct ir_shape shape = shape_of(lanes);
  ir_type truth = ir_type_of(ir_result(stmt));
  if (!shape.is_vector || !is_integer(shape) || !ir_target_holds(ir_type_of(lanes)) ||
      is_foreign_truth(truth))
    return NO_VALUE;
  bool is_mask = !ir_truth_is_packed(truth) && is_known_mask(lanes);
  return is_mask ? truth_of_mask(ir_before(stmt), lanes) : truth_behind(lanes);
}
