#include "passes/operation/reduction.h"

#include "passes/operation/costs.h"
#include "passes/operation/shorthand.h"

static ir_value by_lanes(ir_builder at, enum ir_op step, ir_value vector)
{
  ir_value total = NO_VALUE;
  for (unsigned lane = 0; lane < shape_of(vector).lanes; lane++)
    total = accumulate(at, step, total, lane_of(at, vector, lane));
  return total;
}

static ir_value folded_to_block(ir_builder at, enum ir_op step, ir_value vector)
{
  while (shape_of(vector).size > BLOCK) {
    unsigned half = shape_of(vector).lanes / 2;
    ir_value high = lanes_of(at, vector, half, half);
    vector = binary(at, step, high, lanes_of(at, vector, 0, half));
  }
  return vector;
}

static ir_value by_halves(ir_builder at, enum ir_op step, ir_value vector)
{
  vector = folded_to_block(at, step, vector);
  ir_type type = ir_type_of(vector);
  for (unsigned distance = shape_of(vector).lanes / 2; distance; distance /= 2) {
    int64_t indices[BLOCK];
    for (unsigned lane = 0; lane < shape_of(vector).lanes; lane++)
      indices[lane] = lane ^ distance;
    ir_value selector = ir_constant_from_lanes(type, indices);
    vector = binary(at, step, vector,
                    ir_build(at, IR_PERMUTE, type, (ir_value[]){vector, vector, selector}));
  }
  return lane_of(at, vector, 0);
}

/* The low half of a product needs only the factors' low halves, so wider lanes serve too. */
static ir_value product_of_lanes(ir_builder at, ir_value vector)
{
  struct ir_shape shape = shape_of(vector);
  ir_type type = ir_type_of(vector);
  if (shape.size < BLOCK || shape.lane_size == sizeof(uint64_t) || !register_size(type))
    return by_lanes(at, IR_MUL, vector);
  ir_type pairs = type_of_lanes(IR_UNSIGNED, 2 * shape.lane_size, shape.size);
  enum ir_op step = prefers_instruction(IR_MUL_HALVES, pairs) ? IR_MUL_HALVES : IR_MUL;
  unsigned own = operation_cost(IR_MUL, type, 0), wider = operation_cost(step, pairs, 0);
  if (wider >= own)
    return by_halves(at, IR_MUL, vector);
  /* In wider lanes, each register takes a shift and two products. */
  if (3 * wider >= own)
    vector = folded_to_block(at, IR_MUL, vector);
  ir_value low = ir_build_bitcast(at, with_lanes(pairs, shape_of(vector).lanes / 2), vector);
  ir_value products = binary(at, step, low, with_number(at, IR_SHR, low, lane_bits(vector)));
  return convert(at, ir_lane_type(type), by_halves(at, step, products));
}

ir_value build_reduction(ir_builder at, enum ir_op reduction, ir_value vector)
{
  return reduction == IR_REDUCE_MUL ? product_of_lanes(at, vector)
                                    : by_lanes(at, ir_step_of_reduction(reduction), vector);
}
