/* Widens operations on integers and booleans. A lane that is off holds any number. */
#include "passes/widen/stage.h"

#include "passes/analysis/range.h"

ir_value build_wrapping(ir_builder at, enum ir_op op, ir_type type, const ir_value *operands)
{
  if (ir_shape_of(type).kind != IR_SIGNED || !(ir_may_overflow(op) || op == IR_SHL))
    return ir_build(at, op, type, operands);
  ir_value wrapping[2] = {as_integers(at, IR_UNSIGNED, operands[0])};
  if (ir_arity(op) == 2)
    wrapping[1] = op == IR_SHL ? operands[1] : as_integers(at, IR_UNSIGNED, operands[1]);
  return ir_build_bitcast(at, type, ir_build(at, op, ir_type_of(wrapping[0]), wrapping));
}

static ir_value build_shift(const struct stage *stage, const struct node *node, ir_value value)
{
  ir_builder at = stage->at;
  ir_type type = ir_type_of(value);
  struct node *by = node->operands[1];
  ir_value count = by->variation == UNIFORM ? as_scalar(at, unsigned_type(4), scalar_of(stage, by))
                                            : convert(at, type, vector_of(stage, by));
  if (!ir_is_constant(count) && IR_EXISTS(stage->live))
    count = with_number(at, IR_AND, count, 8 * node->shape.size - 1);
  return build_wrapping(at, node->op, type, (ir_value[]){value, count});
}

static ir_value build_division(const struct stage *stage, const struct node *node, ir_value value)
{
  struct node *by = node->operands[1];
  ir_value divisor = vector_of(stage, by);
  bool is_harmless = is_constant(by) && constant_of(by) != 0 && constant_of(by) != -1;
  if (!is_harmless && IR_EXISTS(stage->live))
    divisor = blend(stage, stage->live, divisor, ir_constant(ir_type_of(divisor), 1));
  /* Later passes may no longer see that there is no sign. */
  if (is_harmless && constant_of(by) > 0 && !node->parts && !stage->body->stays_interleaved &&
      signed_range(ir_operand(node->stmt, 0)).low >= 0) {
    ir_value result = with_number(stage->at, node->op, as_integers(stage->at, IR_UNSIGNED, value),
                                  constant_of(by));
    return ir_build_bitcast(stage->at, ir_type_of(value), result);
  }
  if (!divides_as_doubles(node))
    return binary(stage->at, node->op, value, divisor);
  ir_builder at = stage->at;
  ir_type type = ir_type_of(value), doubles = vector_type(IR_FLOAT, 8, stage->lanes);
  ir_value exact =
      binary(at, IR_FLOAT_DIV, convert(at, doubles, value), convert(at, doubles, divisor));
  ir_value quotient = convert(at, type, exact);
  if (node->op == IR_DIV)
    return quotient;
  ir_value product = build_wrapping(at, IR_MUL, type, (ir_value[]){quotient, divisor});
  return build_wrapping(at, IR_SUB, type, (ir_value[]){value, product});
}

static ir_value build_on_integers(const struct stage *stage, const struct node *node)
{
  ir_builder at = stage->at;
  ir_type type = lanes_type(stage, node->type);
  if (node->is_narrowed)
    return convert(at, type, build_narrow_comparison(stage, node));
  ir_value operands[3] = {vector_of(stage, node->operands[0])};
  if (ir_is_shift(node->op))
    return build_shift(stage, node, operands[0]);
  if (node->op == IR_DIV || node->op == IR_MOD)
    return build_division(stage, node, operands[0]);
  for (unsigned i = 1; i < node->count; i++)
    operands[i] = vector_of(stage, node->operands[i]);
  if (ir_is_comparison(node->op))
    return convert(at, type, compare(stage, node->op, operands[0], operands[1]));
  switch (node->op) {
  case IR_SELECT: return blend(stage, operands[0], operands[1], operands[2]);
  case IR_BITCAST: return ir_build_bitcast(at, type, operands[0]);
  case IR_BARRIER: return operands[0];
  case IR_CONVERT: {
    ir_value number = convert(at, type, operands[0]);
    return node->operands[0]->shape.kind == IR_TRUTH ? with_number(at, IR_AND, number, 1) : number;
  }
  default: return build_wrapping(at, node->op, type, operands);
  }
}

/* GCC takes a float's conversion to an integer for harmless, and would hoist it out of its branch.
 */
static ir_value pinned(const struct stage *stage, ir_value value)
{
  ir_builder at = stage->at;
  ir_value bits = as_integers(at, IR_SIGNED, value);
  ir_value nothing =
      as_scalar(at, ir_type_of(bits), ir_build_hidden_copy(at, zero(ir_address_type())));
  return ir_build_bitcast(at, ir_type_of(value), binary(at, IR_OR, bits, nothing));
}

static ir_value build_uniform(const struct stage *stage, const struct node *node)
{
  ir_value operands[IR_MAX_ARGUMENTS] = {NO_VALUE};
  for (unsigned i = 0; i < node->count; i++)
    operands[i] = scalar_of(stage, node->operands[i]);
  if (node->role == NODE_CALL)
    return build_call(stage, node, operands);
  if (node->op == IR_BITCAST)
    return ir_build_bitcast(stage->at, node->type, operands[0]);
  if (node->op == IR_CONVERT && is_integer(node->shape) && may_trap(node) &&
      !always_runs(node->block))
    operands[0] = pinned(stage, operands[0]);
  return build_wrapping(stage->at, node->op, node->type, operands);
}

static void build_linear(struct stage *stage, struct node *node)
{
  ir_value operands[2] = {NO_VALUE, NO_VALUE}, guard = NO_VALUE;
  for (unsigned i = 0; i < node->count; i++) {
    operands[i] = scalar_of(stage, node->operands[i]);
    if (node->operands[i]->is_guarded)
      guard = both(stage->at, guard, node->operands[i]->guard.value);
  }
  ir_value steps = ir_constant(stage->body->address_type, stage->lanes - 1);
  define(stage, node, &node->scalar, build_first_lane(stage->at, node, operands, steps, &guard));
  define(stage, node, &node->guard, guard);
}

void build_operation_node(struct stage *stage, struct node *node)
{
  if (node->variation == UNIFORM) {
    define(stage, node, &node->scalar, build_uniform(stage, node));
    return;
  }
  if (node->variation == LINEAR)
    (node->op == IR_SELECT ? build_linear_choice : build_linear)(stage, node);
  if (is_exactly_linear(node))
    return;
  bool only_moves = node->op == IR_SELECT || node->op == IR_BITCAST;
  ir_value vector = node->role == NODE_CALL                ? build_vector_call(stage, node)
                    : involves_floats(node) && !only_moves ? build_float_operation(stage, node)
                                                           : build_on_integers(stage, node);
  define(stage, node, &node->vector, vector);
}
