/* Builds a plan, in the statements that vector code would have been written in. */
#include "passes/lanes/plan.h"

#include "passes/operation/shorthand.h"
#include "passes/shuffle/plain.h"

static ir_value build(ir_builder at, struct plan *plan);

ir_value build_plan(ir_builder at, struct plan *plan, ir_type type)
{
  ir_value value = build(at, plan);
  if (ir_shape_of(type).kind == IR_TRUTH)
    return with_number(at, IR_NE, value, 0);
  return ir_build_bitcast(at, type, value);
}

static ir_value build_operation(ir_builder at, struct plan *plan, unsigned lanes)
{
  const struct term *model = plan->model;
  ir_type type = operands_type(model, lanes), result = result_type(model, lanes);
  ir_value operands[TERM_OPERANDS] = {NO_VALUE};
  for (unsigned i = 0; i < plan->count; i++) {
    struct plan *input = plan->inputs[i];
    /* By the sign, which is the cheapest test of a mask that has changed its size. */
    if (plan->op == IR_SELECT && i == 0)
      operands[i] =
          with_number(at, IR_LT, build_plan(at, input, with_integer_lanes(type, IR_SIGNED)), 0);
    else if (ir_is_shift(plan->op) && i == 1 && !ir_shape_of(input->type).is_vector)
      operands[i] = ir_is_constant(build(at, input))
                        ? int_constant(ir_constant_lane(input->value, 0))
                        : convert(at, unsigned_type(4), build_plan(at, input, input->type));
    else
      operands[i] = build_plan(at, input, type);
  }
  if (plan->op == IR_BITCAST)
    return ir_build_bitcast(at, result, operands[0]);
  if (ir_is_comparison(plan->op))
    return spread(at, with_integer_lanes(type, IR_SIGNED),
                  ir_build(at, plan->op, ir_truth_type(type), operands));
  return ir_build(at, plan->op, result, operands);
}

static ir_value repeated(ir_builder at, ir_value vector, unsigned lanes)
{
  unsigned count = lanes / shape_of(vector).lanes;
  ir_value *parts = IR_NEW(ir_value, count);
  for (unsigned i = 0; i < count; i++)
    parts[i] = vector;
  return join(at, with_lanes(ir_type_of(vector), lanes), parts, count);
}

static ir_value build_lookup(ir_builder at, struct plan *plan, unsigned lanes)
{
  struct plan *table = plan->inputs[0], *indices = plan->inputs[1];
  ir_value entries = build_plan(at, table, table->type),
           selector = build_plan(at, indices, with_integer_lanes(plan->type, IR_UNSIGNED)), found;
  unsigned count = shape_of(entries).lanes;
  if (lanes == 1) {
    selector = convert(at, unsigned_type(4), with_number(at, IR_AND, selector, count - 1));
    ir_build_lookups(at, &entries, 1, &selector, &found, 1);
    return found;
  }
  unsigned width = max_unsigned(lanes, count / 2);
  ir_value first = count > width ? lanes_of(at, entries, 0, width) : repeated(at, entries, width);
  ir_value second = count > width ? lanes_of(at, entries, width, width) : first;
  found = ir_build(at, IR_PERMUTE, ir_type_of(first),
                   (ir_value[]){first, second, repeated(at, selector, width)});
  return lanes_of(at, found, 0, lanes);
}

struct byte_map bytes_of_move(const struct plan *plan, bool is_built)
{
  struct ir_shape shape = ir_shape_of(plan->type);
  struct byte_map map = byte_map_unwanted(shape.size);
  for (unsigned lane = 0; lane < shape.lanes; lane++) {
    const struct slot *slot = &plan->slots[lane];
    if (!slot->input && !slot->constant)
      continue;
    ir_value source = slot->constant ? ir_constant(slot->constant->type, slot->constant->number)
                      : is_built     ? slot->input->value
                                     : slot->input->stand_in;
    struct byte_map bytes = byte_map_of(source, slot->offset, shape.lane_size);
    for (unsigned i = 0; i < shape.lane_size; i++)
      map.byte[lane * shape.lane_size + i] = bytes.byte[i];
  }
  return map;
}

static ir_value build_move(ir_builder at, struct plan *plan, struct ir_shape shape)
{
  for (unsigned i = 0; i < plan->count; i++)
    build(at, plan->inputs[i]);
  if (shape.is_vector)
    return build_plainly(at, bytes_of_move(plan, true), plan->type);
  ir_value whole = plan->inputs[0]->value;
  if (plan->slots[0].offset % shape.size || shape_of(whole).size > IR_MAX_LANES * shape.size)
    return ir_build_extract(at, plan->type, whole, plan->slots[0].offset);
  whole = ir_build_bitcast(at, with_lanes(plan->type, shape_of(whole).size / shape.size), whole);
  return lane_of(at, whole, plan->slots[0].offset / shape.size);
}

/* Lane by lane, as the pass that finds reductions expects it. */
static ir_value build_total(ir_builder at, struct plan *plan)
{
  struct plan *input = plan->inputs[0];
  ir_value masks = build_plan(at, input, with_integer_lanes(input->type, IR_SIGNED)),
           total = NO_VALUE;
  for (unsigned lane = 0; lane < shape_of(masks).lanes; lane++)
    if (plan->wanted >> lane & 1)
      total = accumulate(at, plan->op, total, lane_of(at, masks, lane));
  return spread(at, with_integer_lanes(plan->type, IR_SIGNED), with_number(at, IR_NE, total, 0));
}

ir_value build_distance(ir_builder at, const struct area *area)
{
  return area->distance ? build_plan(at, plan_scalar(area->distance), area->distance->type)
                        : NO_VALUE;
}

static ir_value build_load(ir_builder at, struct plan *plan)
{
  const struct area *area = plan->model->area;
  return ir_build_object_load(at, plan->type, &area->object, build_distance(at, area), plan->offset,
                              memory_of_load(area, plan->offset, ir_shape_of(plan->type).size));
}

static ir_value build(ir_builder at, struct plan *plan)
{
  struct ir_shape shape = ir_shape_of(plan->type);
  if (IR_EXISTS(plan->value) && shape_of(plan->value).kind == IR_TRUTH)
    plan->value = convert(at, unsigned_type(1), plan->value);
  if (IR_EXISTS(plan->value))
    return plan->value;
  switch (plan->kind) {
  case PLAN_LOAD: return plan->value = build_load(at, plan);
  case PLAN_LOOKUP: return plan->value = build_lookup(at, plan, shape.lanes);
  case PLAN_MOVE: return plan->value = build_move(at, plan, shape);
  case PLAN_TOTAL: return plan->value = build_total(at, plan);
  default: return plan->value = build_operation(at, plan, shape.lanes);
  }
}
