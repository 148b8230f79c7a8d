/* Values that step evenly are kept as their first lane. That lane may be off, so all of this
   arithmetic wraps. */
#include "passes/widen/stage.h"

static ir_value advanced(ir_builder at, ir_value first, int64_t stride, ir_value steps)
{
  ir_type type = ir_type_of(first), wrapping = with_integer_lanes(type, IR_UNSIGNED);
  ir_value distance = with_number(at, IR_MUL, as_scalar(at, wrapping, steps), stride);
  return as_scalar(at, type, binary(at, IR_ADD, as_scalar(at, wrapping, first), distance));
}

ir_value counter_after(ir_builder at, const struct node *counter, ir_value iterations)
{
  ir_type wrapping = with_integer_lanes(counter->type, IR_UNSIGNED);
  ir_value step = as_scalar(at, wrapping, counter->step);
  return advanced(at, source_of(at, counter), 1, binary(at, IR_MUL, as_scalar(at, wrapping, iterations), step));
}

/* Returns the last lane, after guarding that no lane wraps on the way to it. */
static ir_value last_lane(ir_builder at, ir_value first, int64_t stride, ir_value steps,
                          ir_value *guard)
{
  ir_value last = advanced(at, first, stride, steps);
  if (!ir_is_constant(steps))
    *guard = both(at, *guard, with_number(at, IR_LE, steps, INT32_MAX / magnitude(stride)));
  *guard = both(at, *guard, binary(at, stride > 0 ? IR_LE : IR_GE, first, last));
  return last;
}

ir_value build_first_lane(ir_builder at, const struct node *node, const ir_value *operands,
                          ir_value steps, ir_value *guard)
{
  const struct node *source = node->operands[0];
  if (node->op == IR_MIN || node->op == IR_MAX) {
    unsigned stepping = source->variation == LINEAR ? 0 : 1;
    ir_value first = operands[stepping], last = last_lane(at, first, node->stride, steps, guard);
    ir_value nearest = (node->op == IR_MIN) == (node->stride > 0) ? last : first;
    *guard = both(at, *guard,
                  binary(at, node->op == IR_MIN ? IR_LE : IR_GE, nearest, operands[!stepping]));
    return first;
  }
  if (node->op != IR_CONVERT)
    return build_wrapping(at, node->op, node->type, operands);
  if (node->shape.size > source->shape.size && source->variation == LINEAR &&
      source->role != NODE_LANE)
    last_lane(at, operands[0], source->stride, steps, guard);
  return as_scalar(at, node->type, operands[0]);
}
