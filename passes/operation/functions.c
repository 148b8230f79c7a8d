#include "passes/operation/functions.h"

#include "passes/language/language.h"
#include "passes/operation/shorthand.h"
#include "passes/target/cost.h"

/* In instructions. */
enum { PER_LANE = 3, PER_CALL = 25 };

unsigned lanes_of_gccs_function(enum ir_op op, ir_type type)
{
  unsigned lanes = ir_shape_of(type).lanes;
  while (lanes && !ir_target_supports(op, with_lanes(type, lanes), with_lanes(type, lanes)))
    lanes /= 2;
  return lanes;
}

unsigned cost_by_lanes(enum ir_op op, ir_type type)
{
  return ir_shape_of(type).lanes * COST_OPERATION *
         (lanes_of_gccs_function(op, ir_lane_type(type)) ? PER_LANE : PER_CALL);
}

ir_value build_by_parts(ir_builder at, enum ir_op op, const ir_value *operands, unsigned lanes,
                        part_builder *build)
{
  ir_type type = ir_type_of(operands[0]);
  unsigned count = ir_shape_of(type).lanes / lanes;
  ir_value *parts = IR_NEW(ir_value, count);
  for (unsigned part = 0; part < count; part++) {
    ir_value slices[MAX_OPERANDS] = {NO_VALUE};
    for (unsigned i = 0; i < ir_arity(op); i++)
      slices[i] = lanes == 1 ? lane_of(at, operands[i], part)
                             : lanes_of(at, operands[i], part * lanes, lanes);
    parts[part] = build(at, op, with_lanes(type, lanes), slices);
  }
  return join(at, type, parts, count);
}
