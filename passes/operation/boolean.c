#include "passes/operation/boolean.h"

#include "passes/analysis/values.h"
#include "passes/target/cost.h"

static bool is_its_own_mask(ir_type truth)
{
  return ir_shape_of(truth).is_vector && !ir_truth_is_packed(truth);
}

bool is_foreign_truth(ir_type type)
{
  struct ir_shape shape = ir_shape_of(type);
  return shape.kind == IR_TRUTH && shape.is_vector &&
         !ir_types_match(type, ir_truth_type(data_type(type)));
}

ir_value mask_of_truth(ir_builder at, ir_type type, ir_value truth)
{
  if (ir_is_constant(truth)) {
    int64_t lanes[IR_MAX_LANES];
    for (unsigned lane = shape_of(truth).lanes; lane-- > 0;)
      lanes[lane] = ir_constant_lane(truth, lane);
    return ir_constant_from_lanes(type, lanes);
  }
  if (is_its_own_mask(ir_type_of(truth)))
    return ir_build_bitcast(at, type, truth);
  return ir_build(at, IR_SELECT, type,
                  (ir_value[]){truth, ir_constant(type, -1), ir_constant(type, 0)});
}

ir_value truth_behind(ir_value mask)
{
  ir_type wanted = ir_truth_type(ir_type_of(mask));
  enum ir_op op = defining_op(mask);
  while (op == IR_BITCAST && shape_of(defining_operand(mask, 0)).kind != IR_TRUTH) {
    mask = defining_operand(mask, 0);
    op = defining_op(mask);
  }
  bool is_mask =
      op == IR_BITCAST || (op == IR_SELECT && is_splat_of(defining_operand(mask, 1), -1) &&
                           is_splat_of(defining_operand(mask, 2), 0));
  if (is_mask && ir_types_match(ir_type_of(defining_operand(mask, 0)), wanted))
    return defining_operand(mask, 0);
  return (ir_value){NULL};
}

ir_value tested_lanes(ir_value truth, bool *for_off)
{
  enum ir_op op = defining_op(truth);
  *for_off = op == IR_EQ || op == IR_GE;
  if ((!*for_off && op != IR_NE && op != IR_LT) || !is_splat_of(defining_operand(truth, 1), 0))
    return (ir_value){NULL};
  struct ir_shape shape = shape_of(defining_operand(truth, 0));
  bool fits = ir_is_order(op) ? shape.kind == IR_SIGNED : is_integer(shape);
  return fits && shape.is_vector ? defining_operand(truth, 0) : (ir_value){NULL};
}

ir_value truth_of_mask(ir_builder at, ir_value mask)
{
  ir_value truth = truth_behind(mask);
  if (IR_EXISTS(truth))
    return truth;
  ir_type type = ir_truth_type(ir_type_of(mask));
  if (is_splat_of(mask, 0) || is_splat_of(mask, -1))
    return ir_constant(type, is_splat_of(mask, 0) ? 0 : -1);
  if (is_its_own_mask(type))
    return ir_build_bitcast(at, type, mask);
  return ir_build(at, IR_NE, type, (ir_value[]){mask, ir_constant(ir_type_of(mask), 0)});
}

ir_value bits_of_truth(ir_builder at, ir_value truth)
{
  return ir_build_bitcast(at, ir_scalar_type(IR_UNSIGNED, (shape_of(truth).lanes + 7) / 8), truth);
}

bool has_mask_registers(ir_type type)
{
  unsigned size = register_size(type);
  return size &&
         ir_truth_is_packed(ir_truth_type(with_lanes(type, size / ir_shape_of(type).lane_size)));
}
