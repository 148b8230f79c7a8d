/* Builds a plan, in the statements that vector code would have been written in. */
#include "passes/lanes/plan.h"

#include "passes/operation/shorthand.h"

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
    if (plan->op == IR_SELECT && i == 0)
      operands[i] =
          with_number(at, IR_NE, build_plan(at, input, with_integer_lanes(type, IR_SIGNED)), 0);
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

/* A part of an input that has the move's size. */
struct side {
  struct plan *input;
  unsigned offset;
};

/* The rules look for permutes, and not for what the planner makes of them. None if it takes more
   than one. */
static ir_value build_permute(ir_builder at, const struct plan *plan, struct ir_shape shape)
{
  struct side sides[2] = {{NULL}};
  unsigned count = 0;
  int64_t *indices = IR_NEW(int64_t, shape.lanes);
  bool is_in_place = true;
  for (unsigned lane = 0; lane < shape.lanes; lane++) {
    const struct slot *slot = &plan->slots[lane];
    if (!slot->input || ir_shape_of(slot->input->type).size < shape.size ||
        slot->offset % shape.lane_size)
      return NO_VALUE;
    struct side side = {slot->input, slot->offset - slot->offset % shape.size};
    unsigned which = 0;
    while (which < count &&
           (sides[which].input != side.input || sides[which].offset != side.offset))
      which++;
    if (which == 2)
      return NO_VALUE;
    sides[which] = side;
    count = max_unsigned(count, which + 1);
    indices[lane] = which * shape.lanes + slot->offset % shape.size / shape.lane_size;
    is_in_place &= indices[lane] == lane;
  }
  ir_value operands[3];
  for (unsigned i = 0; i < count; i++) {
    unsigned lanes = ir_shape_of(sides[i].input->type).size / shape.lane_size;
    operands[i] = lanes_of(at, build_plan(at, sides[i].input, with_lanes(plan->type, lanes)),
                           sides[i].offset / shape.lane_size, shape.lanes);
  }
  operands[1] = operands[count - 1];
  operands[2] = ir_constant_from_lanes(with_integer_lanes(plan->type, IR_UNSIGNED), indices);
  return is_in_place ? operands[0] : ir_build(at, IR_PERMUTE, plan->type, operands);
}

/* None unless all inputs are scalars. */
static ir_value build_constructor(ir_builder at, const struct plan *plan, struct ir_shape shape)
{
  for (unsigned i = 0; i < plan->count; i++)
    if (ir_shape_of(plan->inputs[i]->type).is_vector)
      return NO_VALUE;
  ir_type type = ir_lane_type(plan->type);
  ir_value *parts = IR_NEW(ir_value, shape.lanes), first = build_plan(at, plan->inputs[0], type);
  for (unsigned lane = 0; lane < shape.lanes; lane++) {
    const struct slot *slot = &plan->slots[lane];
    if (slot->input && slot->input != plan->inputs[0])
      parts[lane] = build_plan(at, slot->input, type);
    else if (slot->input || (!slot->constant && plan->count == 1))
      parts[lane] = first;
    else
      parts[lane] = ir_constant(type, slot->constant ? slot->constant->number : 0);
  }
  return ir_build_construct(at, plan->type, parts, shape.lanes);
}

static ir_value build_move(ir_builder at, struct plan *plan, struct ir_shape shape)
{
  for (unsigned i = 0; i < plan->count; i++)
    build(at, plan->inputs[i]);
  if (!shape.is_vector)
    return ir_build_extract(at, plan->type, plan->inputs[0]->value, plan->slots[0].offset);
  ir_value value = build_constructor(at, plan, shape);
  value = IR_EXISTS(value) ? value : build_permute(at, plan, shape);
  return IR_EXISTS(value) ? value : assemble(at, bytes_of_move(plan, true), plan->type);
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

static ir_value build_load(ir_builder at, struct plan *plan)
{
  const struct area *area = plan->model->area;
  ir_value distance =
      plan->count ? build_plan(at, plan->inputs[0], plan->inputs[0]->type) : NO_VALUE;
  return ir_build_object_load(at, plan->type, &area->object, distance, plan->offset, area->memory);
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
