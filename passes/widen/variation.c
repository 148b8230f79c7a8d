/* Finds how each value varies across the lanes, and which blocks the same lanes pass.

   Everything starts as uniform. A varying branch parts the lanes, which makes the PHIs below it
   vary, and so on until nothing changes. */
#include "passes/widen/body.h"

/* Keeps a stride times a number of lanes far from wrapping in 32 bits. */
enum { MAX_STRIDE = 1 << 16 };

static void set_stride(struct node *node, uint64_t stride)
{
  node->stride = sign_extended(stride, node->shape.size);
  bool fits = node->stride != 0 && node->stride >= -MAX_STRIDE && node->stride <= MAX_STRIDE;
  node->variation = fits ? LINEAR : VARYING;
}

/* For an integer operation on linear and uniform values; 0 if its result is not linear. */
static uint64_t stride_of_result(struct node *node)
{
  const struct node *a = node->operands[0], *b = node->operands[1];
  switch (node->op) {
  case IR_ADD: return (uint64_t)a->stride + (uint64_t)b->stride;
  case IR_SUB: return (uint64_t)a->stride - (uint64_t)b->stride;
  case IR_NEG:
  case IR_NOT: return -(uint64_t)a->stride;
  case IR_MUL: return is_constant(b) ? (uint64_t)a->stride * (uint64_t)constant_of(b) : 0;
  case IR_SHL: return is_constant(b) ? (uint64_t)a->stride << (constant_of(b) & 63) : 0;
  case IR_CONVERT:
    if (node->shape.size <= a->shape.size || a->role == NODE_LANE)
      return (uint64_t)a->stride;
    node->is_guarded = true;
    return a->shape.size >= 4 ? (uint64_t)a->stride : 0;
  case IR_MIN:
  case IR_MAX:
    node->is_guarded = true;
    node->spans_row = false;
    return node->shape.size >= 4 && !(a->stride && b->stride) ? (uint64_t)(a->stride + b->stride)
                                                              : 0;
  default: return 0;
  }
}

bool is_edge_test(const struct node *test, bool value)
{
  if (test->variation == UNIFORM)
    return true;
  if (test->role != NODE_OPERATION || !ir_is_plain_comparison(test->op) ||
      test->op == (value ? IR_EQ : IR_NE))
    return false;
  const struct node *a = test->operands[0], *b = test->operands[1];
  return a->shape.size >= 4 && ((a->variation == LINEAR && b->variation == UNIFORM) ||
                                (a->variation == UNIFORM && b->variation == LINEAR));
}

/* A choice such as `x > 0 ? x - 1 : 0` is linear in the interior of a row. */
static void consider_choice(struct node *node, const struct node *chosen, unsigned index)
{
  if (chosen->variation != LINEAR || (node->variation == LINEAR && node->stride > chosen->stride))
    return;
  bool has_like = node->variation == LINEAR && node->stride == chosen->stride;
  node->variation = LINEAR;
  node->stride = chosen->stride;
  node->is_guarded = true;
  node->likely = (has_like ? node->likely : 0) | 1u << index;
}

static bool is_reached_by_edge_tests(const struct edge *edge, const struct block *join)
{
  for (; edge && edge->from->loop == join->loop; edge = edge_before(edge, join)) {
    if (edge->condition && !is_edge_test(edge->condition, !edge->is_negated))
      return false;
    if (edge->from == join->dominator)
      return true;
  }
  return false;
}

static void vary_operation(struct node *node)
{
  enum variation most = UNIFORM;
  node->spans_row = true;
  node->is_guarded = false;
  for (unsigned i = 0; i < node->count; i++) {
    const struct node *operand = node->operands[i];
    most = operand->variation > most ? operand->variation : most;
    node->is_guarded |= operand->is_guarded;
    node->spans_row &= operand->spans_row || operand->role == NODE_INVARIANT;
  }
  node->variation = most == UNIFORM && !node->is_vector ? UNIFORM : VARYING;
  bool on_integers = node->role == NODE_OPERATION && is_integer(node->shape) &&
                     is_integer(node->operands[0]->shape);
  if (most == LINEAR && on_integers)
    set_stride(node, stride_of_result(node));
  if (node->variation != LINEAR) {
    node->stride = 0;
    node->is_guarded = false;
    node->spans_row &= most == UNIFORM && on_integers && node->count <= 2 && node->op != IR_DIV &&
                       node->op != IR_MOD;
  }
  for (unsigned i = 1; i < 3 && is_operation(node, IR_SELECT); i++)
    if (is_edge_test(node->operands[0], i == 1))
      consider_choice(node, node->operands[i], i);
}

bool leaves_diverging_loop(const struct edge *edge)
{
  for (const struct block *loop = edge->from->loop; !is_in_loop(edge->to, loop); loop = loop->outer)
    if (loop->diverges)
      return true;
  return false;
}

static bool phi_varies(const struct node *phi)
{
  const struct block *block = phi->block;
  for (unsigned i = 0; i < block->entry_count; i++) {
    const struct input *input = &phi->inputs[i];
    /* All live lanes come to a loop's header by the same edge. */
    if (input->node->variation != UNIFORM || leaves_diverging_loop(input->edge) ||
        (block->loop != block && input->edge->party != phi->inputs[0].edge->party))
      return true;
  }
  return false;
}

static void vary_join(struct node *phi)
{
  phi->variation = phi_varies(phi) ? VARYING : UNIFORM;
  phi->stride = 0;
  phi->is_guarded = false;
  for (unsigned i = 0; i < min_unsigned(phi->block->entry_count, MAX_CHOICES); i++)
    if (is_reached_by_edge_tests(phi->inputs[i].edge, phi->block))
      consider_choice(phi, phi->inputs[i].node, i);
}

/* Returns whether the PHI of a loop's header has turned out to vary. */
static bool vary_node(struct node *node)
{
  switch (node->role) {
  case NODE_COUNTER:
    set_stride(node, ir_is_constant(node->step) ? (uint64_t)ir_constant_lane(node->step, 0) : 0);
    node->spans_row = node->variation == LINEAR;
    return false;
  case NODE_LANE: set_stride(node, 1); return false;
  case NODE_PHI:
    if (!node->block->entry) {
      vary_join(node);
      return false;
    }
    if (node->variation == VARYING || !phi_varies(node))
      return false;
    node->variation = VARYING;
    return true;
  case NODE_LOAD:
    node->variation = node->access->sum->variation == UNIFORM && !node->local ? UNIFORM : VARYING;
    node->spans_row = node->variation == UNIFORM && node->access->sum->spans_row &&
                      node->may_be_hoisted && is_integer(node->shape);
    return false;
  case NODE_STORE: node->variation = VARYING; return false;
  case NODE_END: return false;
  default: vary_operation(node); return false;
  }
}

static unsigned party_of_block(const struct body *body, const struct block *block)
{
  unsigned own = (unsigned)(block - body->blocks);
  if (own == 0 || block->diverges)
    return own;
  if (block->entry)
    return block->entry->party;
  if (block->twin)
    return block->twin->party;
  for (unsigned i = 1; i < block->entry_count; i++)
    if (block->entries[i]->party != block->entries[0]->party)
      return own;
  return block->entries[0]->party;
}

/* Returns whether a loop has turned out to diverge. */
static bool part_lanes(const struct body *body, struct edge *edge)
{
  bool parts =
      (edge->condition && edge->condition->variation != UNIFORM) || leaves_diverging_loop(edge);
  edge->party = parts ? body->block_count + (unsigned)(edge - body->edges) : edge->from->party;
  bool changed = false;
  for (struct block *loop = edge->from->loop; loop->outer; loop = loop->outer) {
    bool ends_iteration = leaves_loop(edge, loop) || edge == loop->latch;
    if (ends_iteration && edge->party != loop->party && !loop->diverges)
      changed = loop->diverges = true;
  }
  return changed;
}

/* The first iteration makes these loads before it has changed anything. If the row's stores miss
   them, as its test will show, they give the same in every iteration. Floats stay in the loop,
   since GCC would then take their conversions out of branches. */
static void find_early_loads(const struct body *body)
{
  bool has_effects = false, has_stored = false;
  FOR_EACH_BLOCK(block, body)
  {
    FOR_EACH_NODE(node, block) { has_effects |= node->has_effects; }
  }
  FOR_EACH_BLOCK(block, body)
  {
    FOR_EACH_NODE(node, block)
    {
      has_stored |= node->role == NODE_STORE && !node->local;
      node->may_be_hoisted = !has_stored && !has_effects && always_runs(block);
    }
  }
}

void find_variation(struct body *body)
{
  find_early_loads(body);
  for (bool changed = true; changed;) {
    changed = false;
    FOR_EACH_BLOCK(block, body)
    {
      block->party = party_of_block(body, block);
      FOR_EACH_NODE(node, block) { changed |= vary_node(node); }
      for (unsigned i = 0; i < block->exit_count; i++)
        changed |= part_lanes(body, &block->exits[i]);
    }
    /* A loop's header has yet to see what its latch brings. */
    FOR_EACH_BLOCK(block, body)
    {
      FOR_EACH_NODE(node, block)
      {
        changed |= node->role == NODE_PHI && block->entry && vary_node(node);
      }
    }
  }
}
