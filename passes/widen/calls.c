/* Widens calls. One that has no vector form runs once for each live lane, in order. */
#include "passes/widen/stage.h"

bool runs_by_lanes(const struct node *node)
{
  return node->role == NODE_CALL &&
         (!ir_is_lane_operation(node->op) || (node->sets_errno && node->op != IR_SQRT));
}

ir_value build_call(const struct stage *stage, const struct node *node, const ir_value *arguments)
{
  ir_value passed[IR_MAX_ARGUMENTS];
  for (unsigned i = 0; i < node->count; i++)
    passed[i] = as_scalar(stage->at, ir_type_of(ir_operand(node->stmt, i)), arguments[i]);
  ir_value result = ir_build_call_like(stage->at, node->stmt, passed);
  return IR_EXISTS(result) ? as_scalar(stage->at, node->type, result) : zero(node->type);
}

static const struct ir_memory in_frame = {.alignment = BLOCK};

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
    arguments[i] = IR_EXISTS(places[i]) ? load_lane(stage, places[i], lane, node->operands[i]->type)
                                        : scalar_of(stage, node->operands[i]);
  ir_value result = build_call(stage, node, arguments);
  ir_type type = ir_lane_type(lanes_type(stage, node->type));
  if (node->shape.kind == IR_TRUTH)
    result = spread(stage->at, type, result);
  ir_build_store(stage->at, result, lane_address(stage->at, results, lane, type), 0,
                 (struct ir_memory){.alignment = ir_shape_of(type).size});
}

static ir_value build_by_lanes(struct stage *stage, const struct node *node)
{
  ir_type type = lanes_type(stage, node->type);
  ir_value places[IR_MAX_ARGUMENTS], results = spilled(stage, zero(type));
  /* A constant stays one, since a target's builtin may need it so. */
  for (unsigned i = 0; i < node->count; i++)
    places[i] = is_constant(node->operands[i])
                    ? NO_VALUE
                    : spilled(stage, vector_of(stage, node->operands[i]));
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

static ir_value build_bit_operation(const struct stage *stage, const struct node *node)
{
  ir_value bits = as_integers(stage->at, IR_UNSIGNED, vector_of(stage, node->operands[0]));
  /* C promotes the argument of __builtin_bswap16. */
  if (node->op == IR_REVERSE_BYTES)
    bits = convert(stage->at, vector_type(IR_UNSIGNED, node->shape.size, stage->lanes), bits);
  return convert(stage->at, lanes_type(stage, node->type),
                 build_unary(stage->at, node->op, ir_type_of(bits), bits));
}

/* A function that fails gives a NaN or an infinity, or a tiny result for a number other than 0. */
static ir_value may_have_failed(const struct stage *stage, const struct node *node, ir_value result)
{
  ir_builder at = stage->at;
  int64_t all = exponent_mask(node->shape.size);
  ir_value exponent = with_number(at, IR_AND, as_integers(at, IR_SIGNED, result), all);
  ir_type type = ir_type_of(exponent);
  ir_value first =
      with_number(at, IR_SHL, as_integers(at, IR_UNSIGNED, vector_of(stage, node->operands[0])), 1);
  ir_value is_tiny = compare(stage, IR_EQ, exponent, zero(type));
  is_tiny = keep_lanes(stage, compare(stage, IR_NE, first, zero(ir_type_of(first))), is_tiny);
  return binary(at, IR_OR, is_tiny, compare(stage, IR_EQ, exponent, ir_constant(type, all)));
}

/* A sign bit is quick to find. One failed call then sets errno as well as many. */
static void set_errno_of_root(const struct stage *stage, const struct node *node, ir_value root)
{
  ir_value value = keep_lanes(stage, stage->live, vector_of(stage, node->operands[0]));
  struct ir_branch has_sign = ir_begin_branch(stage->at, any_sign(stage, value), 2);
  struct stage arm = *stage;
  arm.at = has_sign.if_true;
  ir_value fails =
      both(arm.at, compare(&arm, IR_NE, root, root), compare(&arm, IR_EQ, value, value));
  struct ir_branch failed =
      ir_begin_branch(arm.at, any_lane(&arm, keep_lanes(&arm, stage->live, fails)), 10);
  ir_value negative = convert(failed.if_true, node->type, int_constant(-1));
  ir_build_call_like(failed.if_true, node->stmt, &negative);
  ir_end_branch(failed);
  ir_end_branch(has_sign);
}

ir_value build_vector_call(struct stage *stage, const struct node *node)
{
  ir_value result = runs_by_lanes(node)     ? build_by_lanes(stage, node)
                    : involves_floats(node) ? build_float_operation(stage, node)
                                            : build_bit_operation(stage, node);
  if (!node->sets_errno ||
      (node->op == IR_SQRT && is_never_negative(node->operands[0], node->block)))
    return result;
  if (stage->body->tests_errno) {
    ir_value failed = keep_lanes(stage, stage->live, may_have_failed(stage, node, result));
    ir_resume_loop_if(stage->detour, stage->at, any_lane(stage, failed), stage->done);
  } else if (node->op == IR_SQRT) {
    set_errno_of_root(stage, node, result);
  }
  return result;
}
