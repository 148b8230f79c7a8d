/* Runs what has no vector form once for each live lane, in order. */
#include "passes/widen/stage.h"

ir_value build_call(const struct stage *stage, const struct node *node, const ir_value *arguments)
{
  ir_value passed[IR_MAX_ARGUMENTS];
  for (unsigned i = 0; i < node->count; i++)
    passed[i] = as_scalar(stage->at, ir_type_of(ir_operand(node->stmt, i)), arguments[i]);
  ir_value result = ir_build_call_like(stage->at, node->stmt, passed);
  return IR_EXISTS(result) ? as_scalar(stage->at, node->type, result) : zero(node->type);
}

static const struct ir_memory in_frame = {.alignment = BLOCK};

/* Returns the address of a copy of the vector. */
static ir_value spilled(const struct stage *stage, ir_value vector)
{
  ir_value place = ir_stack_bytes(shape_of(vector).size, BLOCK);
  ir_build_store(stage->at, vector, place, 0, in_frame);
  return place;
}

static ir_value lane_address(ir_builder at, ir_value place, ir_value lane, ir_type type)
{
  return binary(at, IR_ADD, place, with_number(at, IR_MUL, lane, ir_shape_of(type).size));
}

static ir_value load_lane(const struct stage *stage, ir_value place, ir_value lane, ir_type scalar)
{
  ir_type type = ir_lane_type(lanes_type(stage, scalar));
  ir_value value = ir_build_load(stage->at, type, lane_address(stage->at, place, lane, type), 0,
                                 (struct ir_memory){.alignment = ir_shape_of(type).size});
  return ir_shape_of(scalar).kind == IR_TRUTH ? with_number(stage->at, IR_NE, value, 0) : value;
}

static void call_for_lane(const struct stage *stage, const struct node *node,
                          const ir_value *places, ir_value results, ir_value lane)
{
  ir_value arguments[IR_MAX_ARGUMENTS];
  for (unsigned i = 0; i < node->count; i++)
    arguments[i] = load_lane(stage, places[i], lane, node->operands[i]->type);
  ir_value result = build_call(stage, node, arguments);
  ir_type type = ir_lane_type(lanes_type(stage, node->type));
  if (node->shape.kind == IR_TRUTH)
    result = spread(stage->at, type, result);
  ir_build_store(stage->at, result, lane_address(stage->at, results, lane, type), 0,
                 (struct ir_memory){.alignment = ir_shape_of(type).size});
}

static ir_value convert_by_lanes(const struct stage *stage, const struct node *node)
{
  ir_value floats = keep_lanes(stage, stage->live, vector_of(stage, node->operands[0]));
  ir_value *lanes = IR_NEW(ir_value, stage->lanes);
  for (unsigned lane = 0; lane < stage->lanes; lane++)
    lanes[lane] = convert(stage->at, node->type, lane_of(stage->at, floats, lane));
  return ir_build_construct(stage->at, lanes_type(stage, node->type), lanes, stage->lanes);
}

ir_value build_by_lanes(struct stage *stage, const struct node *node)
{
  if (node->role != NODE_CALL)
    return convert_by_lanes(stage, node);
  ir_type type = lanes_type(stage, node->type);
  ir_value places[IR_MAX_ARGUMENTS], results = spilled(stage, zero(type));
  for (unsigned i = 0; i < node->count; i++)
    places[i] = spilled(stage, vector_of(stage, node->operands[i]));
  ir_value live = IR_EXISTS(stage->live) ? spilled(stage, stage->live) : NO_VALUE;

  struct ir_do_loop loop = ir_begin_do_loop(stage->at, stage->lanes);
  ir_value lane = ir_build_carried(loop, zero(stage->body->address_type));
  struct stage inner = *stage;
  inner.at = loop.body;
  if (IR_EXISTS(live)) {
    ir_value is_live = load_lane(&inner, live, lane, ir_truth_type(node->type));
    struct ir_branch branch = ir_begin_branch(loop.body, is_live, 50);
    inner.at = branch.if_true;
    call_for_lane(&inner, node, places, results, lane);
    ir_end_branch(branch);
  } else {
    call_for_lane(&inner, node, places, results, lane);
  }
  ir_value next = with_number(loop.body, IR_ADD, lane, 1);
  ir_carry(loop, lane, next);
  ir_end_do_loop(loop, with_number(loop.body, IR_NE, next, stage->lanes));
  return ir_build_load(stage->at, type, results, 0, in_frame);
}
