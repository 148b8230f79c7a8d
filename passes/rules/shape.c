/* A search with backtracking. What is left to match is a list on the stack. */
#include "passes/rules/shape.h"

#include "passes/analysis/range.h"
#include "passes/operation/boolean.h"
#include "passes/operation/shorthand.h"

struct goal {
  struct found_place place;
  const struct goal *next;
};

static void pursue(struct shape *shape, const struct goal *goal);

/* Goes on with the operands of the goal's node. */
static void descend(struct shape *shape, const struct goal *goal, const ir_value *operands,
                    bool negates_first)
{
  const struct node *node = goal->place.node;
  struct goal goals[MAX_OPERANDS];
  const struct goal *next = goal->next;
  for (unsigned i = node->kind == NODE_CLAMP ? 1 : node->count; i-- > 0; next = &goals[i])
    goals[i] = (struct goal){
        {node->operands[i], node, i, operands[i], .is_negated = i == 0 && negates_first}, next};
  pursue(shape, next);
}

static void descend_both_ways(struct shape *shape, const struct goal *goal, ir_value a, ir_value b)
{
  descend(shape, goal, (ir_value[]){a, b}, false);
  if (ir_op_is(goal->place.node->op, IR_IS_COMMUTATIVE))
    descend(shape, goal, (ir_value[]){b, a}, false);
}

static struct found_place *newest(struct shape *shape) { return &shape->places[shape->count - 1]; }

/* ---- Conditions ---- */

/* An earlier rule may have left the test of a comparison's mask. */
static ir_value without_second_test(ir_value truth, bool *is_negated)
{
  bool for_off;
  ir_value mask = tested_lanes(truth, &for_off);
  ir_value first = IR_EXISTS(mask) ? truth_behind(mask) : NO_VALUE;
  *is_negated ^= IR_EXISTS(first) && for_off;
  return IR_EXISTS(first) ? first : truth;
}

/* The vector boolean that a value is, or is the mask of; else none. */
static ir_value boolean_in(ir_value value, bool *is_negated)
{
  value = without_bitcasts(value);
  if (shape_of(value).kind == IR_TRUTH)
    return without_second_test(value, is_negated);
  if (defining_op(value) != IR_SELECT || !shape_of(defining_operand(value, 0)).is_vector)
    return NO_VALUE;
  bool is_opposite = is_splat_of(defining_operand(value, 1), 0);
  if (!is_splat_of(defining_operand(value, 1 + is_opposite), -1) ||
      !is_splat_of(defining_operand(value, 2 - is_opposite), 0))
    return NO_VALUE;
  *is_negated ^= is_opposite;
  return without_second_test(defining_operand(value, 0), is_negated);
}

/* The lanes whose sign, or its opposite, fills those of a value; else none. */
static ir_value signs_in(ir_value value, bool *is_negated)
{
  value = without_bitcasts(value);
  bool is_opposite = defining_op(value) == IR_NOT;
  if (is_opposite)
    value = without_bitcasts(defining_operand(value, 0));
  if (defining_op(value) != IR_SHR || shape_of(value).kind != IR_SIGNED ||
      !is_splat_of(defining_operand(value, 1), lane_bits(value) - 1))
    return NO_VALUE;
  *is_negated ^= is_opposite;
  return defining_operand(value, 0);
}

/* The constant that is `step` from this one, if that does not wrap; else none. */
static ir_value neighbour_of(ir_value constant, int step)
{
  struct ir_shape shape = shape_of(constant);
  int64_t bits,
      least = shape.kind == IR_SIGNED ? (int64_t)(UINT64_C(1) << (lane_bits(constant) - 1)) : 0;
  if (!is_integer(shape) || !uniform_constant(constant, &bits) ||
      is_splat_of(constant, step > 0 ? ~least : least))
    return NO_VALUE;
  return ir_constant(ir_type_of(constant), (int64_t)((uint64_t)bits + (uint64_t)step));
}

static void match_comparison(struct shape *shape, const struct goal *goal)
{
  bool is_negated = goal->place.is_negated;
  ir_value boolean = boolean_in(goal->place.value, &is_negated), a, b;
  enum ir_op op = IR_LT, wanted = goal->place.node->op;
  if (IR_EXISTS(boolean) && ir_is_plain_comparison(op = defining_op(boolean))) {
    a = defining_operand(boolean, 0);
    b = defining_operand(boolean, 1);
  } else if (!IR_EXISTS(boolean) && IR_EXISTS(a = signs_in(goal->place.value, &is_negated))) {
    b = zero(ir_type_of(a));
  } else {
    return;
  }
  newest(shape)->data = a;
  if (is_negated)
    op = ir_inverted_comparison(op, shape_of(a).kind == IR_FLOAT);
  if (op == IR_GT || op == IR_GE) {
    op = ir_swapped_comparison(op);
    ir_value greater = a;
    a = b;
    b = greater;
  }
  if (op == wanted) {
    descend_both_ways(shape, goal, a, b);
  } else if ((op == IR_LT && wanted == IR_LE) || (op == IR_LE && wanted == IR_LT)) {
    int step = op == IR_LE ? 1 : -1;
    if (ir_is_constant(b))
      b = neighbour_of(b, step);
    else
      a = neighbour_of(a, -step);
    if (IR_EXISTS(a) && IR_EXISTS(b))
      descend(shape, goal, (ir_value[]){a, b}, false);
  }
}

static void match_arms(struct shape *shape, const struct goal *goal, ir_value condition,
                       ir_value yes, ir_value no)
{
  descend(shape, goal, (ir_value[]){condition, yes, no}, false);
  descend(shape, goal, (ir_value[]){condition, no, yes}, true);
}

static void match_select(struct shape *shape, const struct goal *goal, ir_value value,
                         enum ir_op op)
{
  if (op == IR_SELECT && shape_of(defining_operand(value, 0)).is_vector)
    match_arms(shape, goal, defining_operand(value, 0), defining_operand(value, 1),
               defining_operand(value, 2));
  for (unsigned i = 0; i < 2 && (op == IR_AND || op == IR_OR) && is_number(shape_of(value)); i++) {
    ir_value mask = defining_operand(value, i), other = defining_operand(value, !i);
    bool is_negated = false;
    if (!IR_EXISTS(boolean_in(mask, &is_negated)) && !IR_EXISTS(signs_in(mask, &is_negated)))
      continue;
    ir_value fixed = ir_constant(ir_type_of(value), op == IR_AND ? 0 : -1);
    match_arms(shape, goal, mask, op == IR_AND ? other : fixed, op == IR_AND ? fixed : other);
  }
}

/* ---- Other operations ---- */

static void match_operation(struct shape *shape, const struct goal *goal, ir_value value,
                            enum ir_op op)
{
  enum ir_op wanted = goal->place.node->op;
  int64_t addend;
  if (op == IR_ABS && is_integer(shape_of(value)))
    op = IR_ABS_UNSIGNED;
  if (op != wanted && (op != IR_ADD || wanted != IR_SUB))
    return;
  ir_value operands[MAX_OPERANDS] = {{NULL}};
  for (unsigned i = 0; i < ir_arity(op); i++)
    operands[i] = defining_operand(value, i);
  if (op != wanted) {
    if (!is_integer(shape_of(value)) || !uniform_constant(operands[1], &addend))
      return;
    operands[1] = ir_constant(ir_type_of(value), (int64_t)(0 - (uint64_t)addend));
  }
  newest(shape)->data = ir_is_bitwise(op) ? NO_VALUE : operands[0];
  if (ir_arity(op) == 2)
    descend_both_ways(shape, goal, operands[0], operands[1]);
  else
    descend(shape, goal, operands, false);
}

/* Takes off as many of a minimum and a maximum as there are, and then fewer. */
static void match_clamp(struct shape *shape, const struct goal *goal, ir_value value)
{
  while (defining_op(value) == IR_BITCAST && is_integer_cast(value))
    value = defining_operand(value, 0);
  enum ir_op op = defining_op(value);
  struct found_place *place = newest(shape);
  if ((op == IR_MIN || op == IR_MAX) && !IR_EXISTS(place->bounds[op == IR_MIN]) &&
      ir_is_constant(defining_operand(value, 1)) && orders_as_signed(value)) {
    place->bounds[op == IR_MIN] = defining_operand(value, 1);
    match_clamp(shape, goal, defining_operand(value, 0));
    place->bounds[op == IR_MIN] = NO_VALUE;
  }
  descend(shape, goal, &value, false);
}

static void match_node(struct shape *shape, const struct goal *goal)
{
  const struct node *node = goal->place.node;
  ir_value value = without_bitcasts(goal->place.value);
  if (is_constant_node(node)) {
    if (ir_is_constant(goal->place.value))
      pursue(shape, goal->next);
    return;
  }
  if (node->kind == NODE_VARIABLE) {
    if (node->variable == VARIABLE_M)
      newest(shape)->data = boolean_in(value, &newest(shape)->is_negated);
    if (!newest(shape)->is_negated)
      pursue(shape, goal->next);
    return;
  }
  if (ir_is_comparison(node->op)) {
    match_comparison(shape, goal);
    return;
  }
  enum ir_op op = defining_op(value);
  if (goal->place.is_negated)
    return;
  if (node->kind == NODE_WIDEN && node->operands[0]->kind == NODE_VARIABLE) {
    pursue(shape, goal->next);
  } else if (is_cast_node(node)) {
    descend(shape, goal, &goal->place.value, false);
  } else if (node->kind == NODE_CLAMP) {
    match_clamp(shape, goal, goal->place.value);
  } else if ((node->kind == NODE_NARROW || node->kind == NODE_TO_DOUBLE) && op == IR_CONVERT) {
    newest(shape)->data = defining_operand(value, 0);
    if (shape_of(value).kind == IR_FLOAT ? node->kind == NODE_TO_DOUBLE : node->kind == NODE_NARROW)
      descend(shape, goal, &newest(shape)->data, false);
  } else if (node->op == IR_SELECT) {
    match_select(shape, goal, value, op);
  } else if (node->kind == NODE_OPERATION) {
    match_operation(shape, goal, value, op);
  }
}

static void pursue(struct shape *shape, const struct goal *goal)
{
  if (!goal) {
    shape->found(shape);
  } else if (shape->count < MAX_PLACES) {
    shape->places[shape->count++] = goal->place;
    match_node(shape, goal);
    shape->count--;
  }
}

void find_shapes(struct shape *shape, const struct node *parent, const struct node *node,
                 ir_value value)
{
  shape->count = 0;
  pursue(shape, &(struct goal){{node, parent, .value = value}, NULL});
}

bool may_have_shape(const struct node *node, enum ir_op op)
{
  if (node->kind != NODE_OPERATION)
    return op == IR_CONVERT;
  return op == node->op || (node->op == IR_ABS_UNSIGNED && op == IR_ABS) ||
         (node->op == IR_SUB && op == IR_ADD) ||
         (node->op == IR_SELECT && (op == IR_AND || op == IR_OR)) ||
         (ir_is_order(node->op) && ir_is_order(op));
}
