#include "passes/widen/floats.h"

enum { MAX_DEPTH = 4 };

static bool keeps_class(const struct node *node)
{
  return is_operation(node, IR_NEG) || is_operation(node, IR_ABS) ||
         is_operation(node, IR_BARRIER) ||
         (is_operation(node, IR_BITCAST) && node->operands[0]->shape.kind == IR_FLOAT);
}

/* Behind the operations that keep a NaN what it is. */
static const struct node *origin_of(const struct node *node)
{
  while (keeps_class(node))
    node = node->operands[0];
  return node;
}

bool passes_nans(const struct node *node)
{
  static const enum ir_op ops[] = {IR_ADD, IR_SUB, IR_MUL, IR_FLOAT_DIV, IR_SQRT, IR_FMA, IR_RINT};
  for (unsigned i = 0; i < sizeof ops / sizeof *ops; i++)
    if (is_operation(node, ops[i]))
      return node->shape.kind == IR_FLOAT;
  return false;
}

static bool makes_nans(const struct node *node, unsigned party)
{
  return passes_nans(node) && node->variation == VARYING && node->block->party == party;
}

bool carries_nans(const struct node *phi)
{
  const struct block *header = phi->block;
  return phi->role == NODE_PHI && header->diverges && ir_float_traps() &&
         makes_nans(input_by(phi, header->latch)->node, header->latch->party);
}

bool has_nans(const struct node *node, const struct block *user)
{
  /* A block that is skipped gives zeros. */
  for (; node->block && (node->block == user || !node->block->is_skipped); node = node->operands[0])
    if (!keeps_class(node))
      return makes_nans(node, user->party) ||
             (node->block->party == user->party && carries_nans(node));
  return false;
}

static bool is_computed(const struct node *node, unsigned depth)
{
  node = origin_of(node);
  if (node->variation == UNIFORM || passes_nans(node) || is_operation(node, IR_CONVERT))
    return true;
  bool chooses = is_operation(node, IR_SELECT);
  if (depth == MAX_DEPTH || (node->role == NODE_PHI && node->block->entry_count > 4))
    return false;
  if (node->role == NODE_PHI) {
    for (unsigned i = 0; i < node->block->entry_count; i++)
      if (!is_computed(node->inputs[i].node, depth + 1))
        return false;
    return true;
  }
  if (!chooses && (node->role != NODE_CALL || runs_by_lanes(node)))
    return false;
  for (unsigned i = chooses; i < node->count; i++)
    if (!is_computed(node->operands[i], depth + 1))
      return false;
  return true;
}

/* With no lane, `user` may run although a uniform branch has skipped its dominator. */
static bool has_run_before(const struct block *block, const struct block *user)
{
  return block && dominates(block, user) && (always_runs(block) || has_lane(user));
}

/* Without -fsignaling-nans, a uniform value is taken to be quiet. A varying one may be whatever
   lay in a cell that is not in use. */
bool is_quiet(const struct node *node, const struct block *user)
{
  return has_run_before(origin_of(node)->computed_in, user) || is_computed(node, 0);
}

bool is_ordered(const struct node *node, const struct block *user)
{
  return has_run_before(origin_of(node)->ordered_in, user) || is_never_nan(node) ||
         (node->variation == UNIFORM && has_lane(user));
}

static bool is_number_constant(const struct node *node)
{
  return is_constant(node) && (constant_of(node) & low_bits(8 * node->shape.size - 1)) <=
                                  exponent_mask(node->shape.size);
}

bool is_never_nan(const struct node *node)
{
  node = origin_of(node);
  if (is_operation(node, IR_FMIN) || is_operation(node, IR_FMAX))
    return is_number_constant(node->operands[0]) || is_number_constant(node->operands[1]);
  return is_number_constant(node) ||
         (is_operation(node, IR_CONVERT) && is_integer(node->operands[0]->shape));
}

static bool lacks_sign(const struct node *node, unsigned depth)
{
  if (is_constant(node))
    return (constant_of(node) >> (8 * node->shape.size - 1) & 1) == 0;
  if (is_operation(node, IR_MUL) && node->operands[0] == node->operands[1])
    return true;
  if (is_operation(node, IR_ADD) || is_operation(node, IR_MUL))
    return depth < MAX_DEPTH && lacks_sign(node->operands[0], depth + 1) &&
           lacks_sign(node->operands[1], depth + 1);
  if (is_operation(node, IR_FMAX))
    return is_number_constant(node->operands[1]) && lacks_sign(node->operands[1], depth);
  return is_operation(node, IR_ABS) || is_operation(node, IR_SQRT);
}

static bool rules_out_negative(const struct edge *edge, const struct node *node)
{
  const struct node *test = edge->condition;
  if (!test || test->role != NODE_OPERATION || !ir_is_order(test->op) || test->operands[0] != node)
    return false;
  return (test->op == IR_LT || test->op == IR_LE) == edge->is_negated &&
         lacks_sign(test->operands[1], 0) && is_number_constant(test->operands[1]);
}

bool is_never_negative(const struct node *node, const struct block *user)
{
  for (; user; user = user->dominator)
    if (user->entry_count == 1 && rules_out_negative(user->entries[0], node))
      return true;
  return lacks_sign(node, 0);
}

void note_signals(const struct node *node)
{
  if (node->block->party != 0 || !(passes_nans(node) || ir_is_comparison(node->op)))
    return;
  for (unsigned i = 0; i < node->count; i++) {
    struct node *operand = node->operands[i];
    if (!operand->computed_in)
      operand->computed_in = node->block;
    if (!operand->ordered_in && ir_is_order(node->op))
      operand->ordered_in = node->block;
  }
}
