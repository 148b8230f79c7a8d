/* Chooses the number of lanes, and weighs the widened loop against the scalar one and GCC's. */
#include "passes/widen/body.h"

#include "passes/target/cost.h"

/* In simple instructions. */
enum { CALL_COST = 20, DIVISION_COST = 6, BRANCH_COST = 4, ANY_COST = 3, WORTH_SKIPPING = 24 };
enum { MAX_LANES = 64 };

static void mark_live(struct node *node, const struct block *reader);

static void mark_address(const struct node *node)
{
  const struct access *access = node->access;
  for (unsigned i = 0; i < access->term_count && !access->spans_row; i++)
    mark_live(access->terms[i].node, node->block);
  if (access->index)
    mark_live(access->index, node->block);
  mark_live(access->leader, node->block);
}

static void mark_live(struct node *node, const struct block *reader)
{
  node->escapes |= node->block != reader;
  if (node->is_live)
    return;
  node->is_live = true;
  for (unsigned i = 0; i < node->count; i++)
    mark_live(node->operands[i], node->block);
  for (unsigned i = 0; node->inputs && i < node->block->entry_count; i++)
    mark_live(node->inputs[i].node, NULL);
  if (node->access)
    mark_address(node);
  if (node->role == NODE_OPERATION && node->op == IR_CONVERT && node->shape.kind == IR_FLOAT) {
    const struct node *source = node->operands[0];
    node->is_narrowed = source->variation == LINEAR && source->spans_row && source->shape.size == 8;
  }
}

static void find_live_nodes(const struct body *body)
{
  FOR_EACH_BLOCK(block, body)
  {
    FOR_EACH_NODE(node, block)
    {
      if (node->role == NODE_STORE || node->sets_errno)
        mark_live(node, block);
    }
  }
  for (unsigned i = 0; i < body->edge_count; i++)
    if (body->edges[i].condition)
      mark_live(body->edges[i].condition, NULL);
  for (unsigned i = 0; i < body->region->result_count; i++)
    if (body->results[i])
      mark_live(body->results[i], NULL);
}

static bool divides_by_variable(const struct node *node)
{
  return (node->op == IR_DIV || node->op == IR_MOD) && !is_constant(node->operands[1]);
}

/* Could it do harm if it ran for no lane? */
static bool may_trap(const struct node *node)
{
  if (node->role != NODE_OPERATION)
    return node->role == NODE_CALL || node->access;
  if (involves_floats(node))
    return ir_float_traps() && (!ir_op_is(node->op, IR_IS_EXACT) || node->op == IR_CONVERT);
  return node->op == IR_DIV || node->op == IR_MOD || node->op == IR_ABS;
}

/* GCC's vectorizer takes a loop without branches, or with harmless ones, over consecutive cells.
   It knows more ways to narrow their arithmetic. */
static bool suits_vectorizer(const struct body *body)
{
  FOR_EACH_BLOCK(block, body)
  {
    if (block->loop != body->blocks || block->exit_count > 2)
      return false;
    const struct block *first = block;
    while (first->twin)
      first = first->twin;
    FOR_EACH_NODE(node, block)
    {
      if (!node->is_live)
        continue;
      if ((first != body->blocks && may_trap(node)) || node->is_narrowed ||
          (node->role == NODE_CALL && !has_instruction_for(body, node->op, node->type)) ||
          (node->role == NODE_OPERATION && divides_by_variable(node)))
        return false;
      const struct access *access = node->access;
      if (access && access->form != FORM_CELLS && access->form != FORM_UNIFORM)
        return false;
    }
  }
  return true;
}

static double registers_for(const struct body *body, unsigned lane_size)
{
  return max_unsigned(1, body->lanes * lane_size / body->register_size);
}

static double scalar_cost(const struct node *node)
{
  if (node->role == NODE_CALL)
    return node->op != IR_OPAQUE ? DIVISION_COST : CALL_COST;
  if (node->role != NODE_OPERATION)
    return node->access ? 1 : 0;
  if (node->op == IR_DIV || node->op == IR_MOD || node->op == IR_FLOAT_DIV || node->op == IR_SQRT)
    return node->op == IR_FLOAT_DIV || node->op == IR_SQRT || divides_by_variable(node)
               ? DIVISION_COST
               : 3;
  return node->op == IR_CONVERT && !involves_floats(node) ? 0.25 : 1;
}

static double access_cost(const struct body *body, const struct node *node)
{
  const struct access *access = node->access;
  unsigned size = node->shape.size;
  ir_type piece = ir_vector_type(node->type, body->register_size / size);
  double registers = registers_for(body, size), lanes = body->lanes;
  bool is_masked = node->block->party != 0;
  if (access->form == FORM_GATHER || access->form == FORM_STRIDED)
    return (is_masked ? 5 : access->form == FORM_GATHER ? 2.5 : 2) * lanes;
  const struct access *cell = access->leader->access;
  unsigned members = 0;
  for (unsigned i = 0; i < MAX_MEMBERS; i++)
    members += cell->members[i] != NULL;
  bool has_gaps = node->role == NODE_STORE && members * size != cell->stride;
  if ((is_masked || has_gaps) && !ir_target_supports_masked(IR_MASKED_LOAD, piece, piece))
    return (is_masked ? 4 : 2) * lanes;
  return registers * (cell->stride == size ? 1 + is_masked : 2 * (double)cell->stride / size);
}

static double vector_cost(const struct body *body, const struct node *node)
{
  if (node->variation == UNIFORM || is_exactly_linear(node))
    return scalar_cost(node);
  if (node->access)
    return access_cost(body, node);
  if (node->role == NODE_PHI)
    return node->block->entry
               ? 0
               : registers_for(body, node->shape.size) * 2 * (node->block->entry_count - 1);
  if (node->role != NODE_OPERATION && node->role != NODE_CALL)
    return 1;
  unsigned size = max_unsigned(node->shape.size, node->count ? node->operands[0]->shape.size : 1);
  bool is_long = size == 8 && !node->is_narrowed;
  bool converts_long = node->op == IR_CONVERT && involves_floats(node) && is_long &&
                       (is_integer(node->shape) ? node->shape.size == 8
                                                : is_integer(node->operands[0]->shape) &&
                                                      node->operands[0]->shape.size == 8);
  if (runs_by_lanes(body, node) || converts_long || divides_by_variable(node) ||
      (is_long && (node->op == IR_DIV || node->op == IR_MOD)))
    return body->lanes * (scalar_cost(node) + 1 + node->count);
  double each = node->role == NODE_CALL ? 2 * DIVISION_COST : scalar_cost(node);
  if (node->op == IR_DIV || node->op == IR_MOD)
    each *= 3;
  else if (is_integer(node->shape) &&
           (node->op == IR_MUL || node->op == IR_MIN || node->op == IR_MAX ||
            (ir_is_shift(node->op) && node->operands[1]->variation != UNIFORM)))
    each = has_instruction_for(body, node->op, node->type) ? 1.5 : 5;
  return registers_for(body, size) * (each < 1 ? 1 : each);
}

/* Also decides whether the block is skipped. */
static double block_cost(const struct body *body, struct block *block)
{
  double cost = block->exit_count > 1 ? 2 * registers_for(body, body->mask_size) : 0;
  bool needs_lane = false;
  FOR_EACH_NODE(node, block)
  {
    if (node->is_live) {
      cost += vector_cost(body, node);
      needs_lane |= node->variation == UNIFORM && may_trap(node);
    }
  }
  /* A loop runs only while it has a lane. */
  block->is_skipped = block->party != block->loop->party &&
                      (needs_lane || cost >= WORTH_SKIPPING * registers_for(body, body->mask_size));
  double frequency = block->source->frequency, most = block->loop->source->frequency;
  if (block->party != block->loop->party)
    frequency =
        block->is_skipped && frequency * body->lanes < most ? frequency * body->lanes : most;
  /* The slowest lane decides how long a loop runs. */
  if (block->loop->diverges)
    frequency *= 1.5;
  return frequency * cost + (block->is_skipped || block->diverges ? most * ANY_COST : 0);
}

static bool pays(const struct body *body)
{
  double scalar = 2, vector = 2;
  FOR_EACH_BLOCK(block, body)
  {
    const struct node *test = block->exit_count > 1 ? block->exits[0].condition : NULL;
    double cost = !test ? 0 : test->variation == UNIFORM ? 1 : BRANCH_COST;
    FOR_EACH_NODE(node, block) { cost += node->is_live ? scalar_cost(node) : 0; }
    scalar += cost * block->source->frequency;
    vector += block_cost(body, block);
  }
  return vector < 0.85 * scalar * body->lanes;
}

/* Two registers of the commonest values hide latency. The narrowest cells should fill a block. */
static void count_lanes(struct body *body)
{
  unsigned uses[9] = {0}, narrowest = 8, commonest = 4;
  FOR_EACH_BLOCK(block, body)
  {
    FOR_EACH_NODE(node, block)
    {
      if (!node->is_live || node->variation != VARYING || node->shape.kind == IR_TRUTH)
        continue;
      uses[node->shape.size]++;
      if (node->access && node->access->form == FORM_CELLS)
        narrowest = min_unsigned(narrowest, (unsigned)node->access->stride);
    }
  }
  for (unsigned size = 1; size <= 8; size *= 2)
    if (uses[size] > uses[commonest])
      commonest = size;
  body->mask_size = commonest;
  unsigned lanes = max_unsigned(2 * body->register_size / commonest, BLOCK / narrowest);
  if (body->region->wanted_lanes)
    lanes = body->region->wanted_lanes;
  lanes = min_unsigned(lanes, min_unsigned(body->region->max_lanes, MAX_LANES));
  for (body->lanes = 1; 2 * body->lanes <= lanes;)
    body->lanes *= 2;
}

bool choose_lanes(struct body *body)
{
  ir_stmt place = body->region->place;
  body->register_size = register_size(vector_type(IR_SIGNED, 4, MAX_LANES));
  if (body->register_size < BLOCK)
    return decline(body, place, "the target has no vector registers");
  find_live_nodes(body);
  FOR_EACH_BLOCK(block, body)
  {
    FOR_EACH_NODE(node, block)
    {
      if (node->role == NODE_OPERATION && ir_op_is(node->op, IR_NEEDS_SUPPORT) &&
          !has_vector_function(body, node->op, node->type))
        return decline(body, node->stmt, "the operation has no vector form");
    }
  }
  if (suits_vectorizer(body))
    return decline(body, place, "GCC's vectorizer suits it");
  count_lanes(body);
  if (body->lanes < MIN_LANES)
    return decline(body, place, "it may have fewer than 4 lanes");
  return pays(body) || decline(body, place, "scalar code is as fast");
}
