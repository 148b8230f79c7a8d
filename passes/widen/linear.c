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
  return advanced(at, source_of(at, counter), 1,
                  binary(at, IR_MUL, as_scalar(at, wrapping, iterations), step));
}

/* Returns the last lane, after guarding that no lane wraps on the way to it. */
static ir_value last_lane(ir_builder at, ir_value first, int64_t stride, ir_value steps,
                          ir_value *guard)
{
  ir_value last = advanced(at, first, stride, steps);
  if (!ir_is_constant(steps) && stride != 0)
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

ir_value guard_of_node(const struct node *node)
{
  return node->is_guarded ? node->guard.value : NO_VALUE;
}

ir_value last_lane_of(const struct stage *stage, struct node *node, ir_value *guard)
{
  *guard = both(stage->at, *guard, guard_of_node(node));
  return last_lane(stage->at, node->scalar.value, node->stride,
                   ir_constant(stage->body->address_type, stage->lanes - 1), guard);
}

/* For an is_edge_test. */
static ir_value holds_in_all_lanes(const struct stage *stage, struct node *test, bool value)
{
  ir_builder at = stage->at;
  if (test->variation == UNIFORM)
    return value ? scalar_of(stage, test) : inverted(at, scalar_of(stage, test));
  bool is_swapped = test->operands[0]->variation == UNIFORM;
  struct node *stepping = test->operands[is_swapped];
  ir_value guard = NO_VALUE, first = stepping->scalar.value,
           last = last_lane_of(stage, stepping, &guard);
  ir_value bound = as_scalar(at, stepping->type, scalar_of(stage, test->operands[!is_swapped]));
  ir_value low = stepping->stride > 0 ? first : last, high = stepping->stride > 0 ? last : first;
  enum ir_op op = is_swapped ? ir_swapped_comparison(test->op) : test->op;
  op = value ? op : ir_inverted_comparison(op, false);
  if (op == IR_NE)
    return both(at, guard,
                binary(at, IR_OR, binary(at, IR_GT, low, bound), binary(at, IR_LT, high, bound)));
  return both(at, guard, binary(at, op, op == IR_LT || op == IR_LE ? high : low, bound));
}

static ir_value is_taken_by_all(const struct stage *stage, const struct node *node, unsigned choice)
{
  if (node->role != NODE_PHI)
    return holds_in_all_lanes(stage, node->operands[0], choice == 1);
  ir_value holds = ir_constant(ir_truth_type(node->type), 1);
  for (const struct edge *edge = node->inputs[choice].edge; edge;
       edge = edge_before(edge, node->block))
    if (edge->condition)
      holds = both(stage->at, holds, holds_in_all_lanes(stage, edge->condition, !edge->is_negated));
  return holds;
}

void build_linear_choice(struct stage *stage, struct node *node)
{
  ir_value first = NO_VALUE, guard = NO_VALUE;
  for (unsigned i = 0; i < MAX_CHOICES; i++) {
    if (!(node->likely >> i & 1))
      continue;
    const struct node *chosen = node->role == NODE_PHI ? node->inputs[i].node : node->operands[i];
    ir_value holds = both(stage->at, is_taken_by_all(stage, node, i), guard_of_node(chosen));
    first = IR_EXISTS(first) ? choose(stage->at, holds, chosen->scalar.value, first)
                             : chosen->scalar.value;
    guard = accumulate(stage->at, IR_OR, guard, holds);
  }
  define(stage, node, &node->scalar, first);
  define(stage, node, &node->guard, guard);
}

ir_value narrow_lanes_of(const struct stage *stage, const struct node *node)
{
  ir_type type = vector_type(IR_SIGNED, 4, stage->lanes);
  ir_value first =
      broadcast(stage, stage->at, as_scalar(stage->at, ir_lane_type(type), node->scalar.value));
  return build_wrapping(stage->at, IR_ADD, type, (ir_value[]){first, ramp(type, node->stride)});
}

ir_value build_narrow_comparison(const struct stage *stage, const struct node *node)
{
  ir_builder at = stage->at;
  struct node *stepping = stepping_operand(node);
  bool is_first = stepping == node->operands[0];
  ir_value bound = with_number(at, IR_MIN, scalar_of(stage, node->operands[is_first]), INT32_MAX);
  if (shape_of(bound).kind == IR_SIGNED)
    bound = with_number(at, IR_MAX, bound, -1);
  ir_value bounds = broadcast(stage, at, as_scalar(at, ir_scalar_type(IR_SIGNED, 4), bound));
  return compare(stage, is_first ? node->op : ir_swapped_comparison(node->op),
                 narrow_lanes_of(stage, stepping), bounds);
}
