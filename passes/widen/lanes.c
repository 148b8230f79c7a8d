/* Chooses the number of lanes, and leaves to GCC's vectorizer what suits it. */
#include "passes/widen/body.h"

static void mark_live(struct node *node, const struct block *reader);

static void mark_address(const struct node *node)
{
  const struct access *access = node->access;
  for (unsigned i = 0; i < access->term_count && !access->spans_row; i++)
    mark_live(access->terms[i].node, node->block);
  if (access->index.node)
    mark_live(access->index.node, node->block);
  if (access->quotient)
    mark_live(access->quotient->operands[0], NULL);
  if (access->addend)
    mark_live(access->addend, NULL);
  for (unsigned i = 0; node->local && i < access->term_count; i++)
    mark_live(without_extension(access->terms[i].node), node->block);
  mark_live(access->leader, node->block);
}

static bool never_goes_below_counter(const struct node *node)
{
  if (is_operation(node, IR_ADD) && is_constant(node->operands[1]) &&
      constant_of(node->operands[1]) > 0)
    return never_goes_below_counter(node->operands[0]);
  return is_operation(node, IR_CONVERT) ? never_goes_below_counter(node->operands[0])
                                        : node->role == NODE_COUNTER;
}

/* Few targets convert or compare lanes of 64 bits quickly, and few rows need so many. */
static bool may_be_narrowed(const struct node *node)
{
  if (node->role != NODE_OPERATION || node->variation != VARYING)
    return false;
  const struct node *source = stepping_operand(node);
  if (source->variation != LINEAR || !source->spans_row || source->shape.size != 8)
    return false;
  if (ir_is_plain_comparison(node->op))
    return node->operands[source == node->operands[0]]->variation == UNIFORM &&
           never_goes_below_counter(source);
  return node->op == IR_CONVERT && node->shape.kind == IR_FLOAT;
}

static void mark_edge_tests(const struct edge *edge, const struct block *join)
{
  for (; edge; edge = edge_before(edge, join))
    for (unsigned i = 0; edge->condition && edge->condition->variation != UNIFORM && i < 2; i++)
      mark_live(edge->condition->operands[i], NULL);
}

static void mark_live(struct node *node, const struct block *reader)
{
  node->escapes |= node->block != reader;
  if (node->is_live)
    return;
  node->is_live = true;
  for (unsigned i = 0; i < node->count; i++)
    mark_live(node->operands[i], node->block);
  for (unsigned i = 0; node->block && node->inputs && i < node->block->entry_count; i++)
    mark_live(node->inputs[i].node, NULL);
  bool is_narrowed_late = node->block && node->inputs && unnarrowed_input(node);
  for (unsigned i = 0; is_narrowed_late && i < node->block->entry_count; i++)
    if (!is_constant(node->inputs[i].node))
      mark_live(node->inputs[i].node->operands[0], NULL);
  if (node->access)
    mark_address(node);
  for (unsigned i = 0; node->inputs && node->variation == LINEAR && i < MAX_CHOICES; i++)
    if (node->likely >> i & 1)
      mark_edge_tests(node->inputs[i].edge, node->inputs[i].edge->to);
  for (unsigned i = 0;
       is_operation(node, IR_SELECT) && node->variation == LINEAR && i < node->operands[0]->count;
       i++)
    mark_live(node->operands[0]->operands[i], NULL);
  node->is_narrowed = may_be_narrowed(node);
}

static void find_live_nodes(const struct body *body)
{
  FOR_EACH_BLOCK(block, body)
  {
    FOR_EACH_NODE(node, block)
    {
      if (node->role == NODE_STORE || node->sets_errno || node->has_effects)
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

static bool is_plain_access(const struct body *body, const struct node *node)
{
  const struct access *cell = node->access->leader->access;
  if (cell->form != FORM_CELLS)
    return cell->form == FORM_UNIFORM && node->spans_row;
  /* GCC parts the members of pairs well, and joins their loads more often than we do. */
  if (body->region->is_simd && node->role == NODE_LOAD && cell->stride == 2 * node->shape.size)
    return cell->spans_row;
  return cell->stride == node->shape.size && (cell->spans_row || cell->address.is_simd_copy);
}

static bool is_plain(const struct body *body, const struct node *node)
{
  if (node->parts || node->is_narrowed || node->role == NODE_CALL || divides_by_variable(node) ||
      (may_trap(node) && !always_runs(node->block)))
    return false;
  /* GCC would make a quiet comparison signal. */
  if (ir_is_comparison(node->op) && !ir_is_plain_comparison(node->op))
    return false;
  if (node->access)
    return is_plain_access(body, node);
  return node->variation != VARYING || node->shape.size < 8 || node->shape.kind == IR_FLOAT;
}

/* GCC's vectorizer takes a loop without branches, or with harmless ones, over consecutive numbers.
   It knows more ways to narrow their arithmetic, and keeps a reduction in registers. */
static bool suits_vectorizer(const struct body *body)
{
  bool gains = body->region->is_simd;
  FOR_EACH_BLOCK(block, body)
  {
    if (block->loop != body->blocks || block->exit_count > 2)
      return false;
    FOR_EACH_NODE(node, block)
    {
      if (node->is_live && !is_plain(body, node))
        return false;
      gains |= node->is_live && node->access && node->variation == VARYING && node->shape.size < 4;
    }
  }
  return gains;
}

static bool is_slow(const struct node *node)
{
  return node->is_live && node->variation == VARYING &&
         (is_operation(node, IR_FLOAT_DIV) || is_operation(node, IR_SQRT));
}

/* Would a few values, each waiting for its own last round, leave the processor idle? */
static bool has_chains(const struct block *header)
{
  if (!header->entry)
    return false;
  unsigned carried = 0;
  bool waits_long = false;
  FOR_EACH_NODE(phi, header)
  {
    carried += phi->role == NODE_PHI && phi->is_live && phi->variation == VARYING;
  }
  for (const struct block *block = header; block <= header->end; block++)
    FOR_EACH_NODE(node, block) { waits_long |= is_slow(node); }
  return waits_long ? carried <= 2 : carried == 1 && !header->diverges;
}

/* Two registers of the commonest values hide most latency. Up to four serve a loop that is one
   chain, and let narrow elements fill a register. */
static void count_lanes(struct body *body)
{
  unsigned uses[9] = {0}, narrowest = 8, commonest = 4, registers = 2;
  FOR_EACH_BLOCK(block, body)
  {
    registers = has_chains(block) ? 4 : registers;
    FOR_EACH_NODE(node, block)
    {
      if (!node->is_live || node->variation != VARYING || node->shape.kind == IR_TRUTH)
        continue;
      uses[node->shape.size]++;
      if (node->access && node->access->form == FORM_CELLS)
        narrowest = min_unsigned(narrowest, node->shape.size);
    }
  }
  for (unsigned size = 1; size <= 8; size *= 2)
    if (uses[size] > uses[commonest])
      commonest = size;
  body->mask_size = commonest;
  registers = body->stays_interleaved ? 1 : registers;
  registers = min_unsigned(4, max_unsigned(registers, commonest / narrowest));
  unsigned lanes = body->region->wanted_lanes ? body->region->wanted_lanes
                                              : registers * body->register_size / commonest;
  lanes = min_unsigned(lanes, min_unsigned(body->region->max_lanes, MAX_LANES));
  for (body->lanes = 1; 2 * body->lanes <= lanes;)
    body->lanes *= 2;
}

bool choose_lanes(struct body *body)
{
  ir_stmt place = body->region->place;
  find_live_nodes(body);
  if (suits_vectorizer(body))
    return decline(body, place, "GCC's vectorizer suits it");
  match_members(body);
  count_lanes(body);
  if (body->lanes < MIN_LANES)
    return decline(body, place, "it may have fewer than 4 lanes");
  return widening_pays(body) || body->region->wanted_lanes ||
         decline(body, place, "scalar code is as fast");
}
