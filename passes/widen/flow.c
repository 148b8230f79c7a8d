/* Writes a body's blocks one after another, each for the lanes that reach it.

   A uniform condition stays a branch around the block, and a varying one becomes its mask. An inner
   loop runs while it has a lane, and keeps what each lane had when it left. */
#include "passes/widen/stage.h"

/* Code that runs only if a condition, which may be none, holds. */
struct scope {
  bool is_open;
  struct ir_branch branch;
  ir_builder outside;
  unsigned first_written;
};

static struct scope open_scope(struct stage *stage, ir_value condition)
{
  struct scope scope = {
      .is_open = IR_EXISTS(condition), .outside = stage->at, .first_written = stage->written_count};
  if (scope.is_open) {
    scope.branch = ir_begin_branch(stage->at, condition, 70);
    stage->at = scope.branch.if_true;
  }
  return scope;
}

static void close_scope(struct stage *stage, const struct scope *scope)
{
  if (!scope->is_open)
    return;
  stage->branches++;
  for (unsigned i = scope->first_written; i < stage->written_count; i++) {
    struct slot *slot = stage->written[i];
    if (IR_EXISTS(slot->value) && slot->merged_in != stage->branches)
      slot->value = ir_build_merge(scope->branch, slot->value, zero(ir_type_of(slot->value)));
    slot->merged_in = stage->branches;
  }
  ir_end_branch(scope->branch);
  stage->at = scope->outside;
}

/* Both halves as one mask. */
static ir_value mask_of_reach(const struct stage *stage, const struct reach *reach)
{
  ir_value mask = reach->lanes.value;
  if (IR_EXISTS(reach->when.value))
    mask = both(stage->at, mask, broadcast(stage, stage->at, reach->when.value));
  return IR_EXISTS(mask) ? mask : ir_constant(mask_type(stage), -1);
}

static ir_value is_reached(const struct stage *stage, const struct reach *reach, bool asks_for_lane)
{
  return asks_for_lane && IR_EXISTS(reach->lanes.value)
             ? both(stage->at, reach->when.value, any_lane(stage, reach->lanes.value))
             : reach->when.value;
}

static bool entries_have_one_party(const struct block *block)
{
  for (unsigned i = 1; i < block->entry_count; i++)
    if (block->entries[i]->party != block->entries[0]->party)
      return false;
  return true;
}

static struct reach reach_of_block(const struct stage *stage, const struct block *block)
{
  if (block->twin)
    return block->twin->reach;
  struct reach reach = block->entries[0]->reach;
  if (entries_have_one_party(block)) {
    for (unsigned i = 1; i < block->entry_count && IR_EXISTS(reach.when.value); i++) {
      ir_value when = block->entries[i]->reach.when.value;
      reach.when.value = IR_EXISTS(when) ? binary(stage->at, IR_OR, reach.when.value, when) : when;
    }
    return reach;
  }
  ir_value lanes = NO_VALUE;
  for (unsigned i = 0; i < block->entry_count; i++)
    lanes = accumulate(stage->at, IR_OR, lanes, mask_of_reach(stage, &block->entries[i]->reach));
  return (struct reach){.lanes.value = lanes};
}

static ir_value input_value(const struct stage *stage, const struct node *phi,
                            const struct input *input)
{
  if (IR_EXISTS(input->kept.value))
    return input->kept.value;
  return phi->variation == UNIFORM ? scalar_of(stage, input->node) : vector_of(stage, input->node);
}

static struct slot *slot_of_phi(struct node *phi)
{
  return phi->variation == UNIFORM ? &phi->scalar : &phi->vector;
}

static void build_join(struct stage *stage, struct node *phi)
{
  bool is_uniform_choice = entries_have_one_party(phi->block);
  ir_value value = input_value(stage, phi, &phi->inputs[0]);
  for (unsigned i = 1; i < phi->block->entry_count; i++) {
    const struct reach *reach = &phi->inputs[i].edge->reach;
    ir_value other = input_value(stage, phi, &phi->inputs[i]);
    if (!is_uniform_choice)
      value = blend(stage, mask_of_reach(stage, reach), other, value);
    else
      value =
          IR_EXISTS(reach->when.value) ? choose(stage->at, reach->when.value, other, value) : other;
  }
  define(stage, phi, slot_of_phi(phi), value);
}

static void build_counter(struct stage *stage, struct node *node)
{
  ir_value first = counter_after(stage->at, node, stage->done);
  define(stage, node, &node->scalar, first);
  if (node->variation == VARYING) {
    ir_type type = lanes_type(stage, node->type);
    ir_value operands[] = {broadcast(stage, stage->at, first), ramp(type, node->step)};
    define(stage, node, &node->vector, build_wrapping(stage->at, IR_ADD, type, operands));
  }
}

static void build_node(struct stage *stage, struct node *node)
{
  uint64_t location = ir_before(node->stmt).location;
  if (location)
    stage->at.location = location;
  switch (node->role) {
  case NODE_COUNTER: build_counter(stage, node); break;
  case NODE_LANE: define(stage, node, &node->scalar, zero(node->type)); break;
  case NODE_PHI:
    if (!node->block->entry)
      build_join(stage, node);
    break;
  case NODE_LOAD:
  case NODE_STORE: build_access_node(stage, node); break;
  default: build_operation_node(stage, node); break;
  }
}

static void build_exit(const struct stage *stage, struct edge *edge)
{
  edge->reach = edge->from->reach;
  struct node *condition = edge->condition;
  if (!condition)
    return;
  bool is_uniform = condition->variation == UNIFORM;
  ir_value holds = is_uniform ? scalar_of(stage, condition) : vector_of(stage, condition);
  struct slot *half = is_uniform ? &edge->reach.when : &edge->reach.lanes;
  half->value = both(stage->at, half->value, edge->is_negated ? inverted(stage->at, holds) : holds);
}

static void build_block(struct stage *stage, struct block *block)
{
  stage->live = block->reach.lanes.value;
  bool has_work = false;
  FOR_EACH_NODE(node, block) { has_work |= node->is_live; }
  struct scope scope =
      open_scope(stage, has_work ? is_reached(stage, &block->reach, block->is_skipped) : NO_VALUE);
  FOR_EACH_NODE(node, block)
  {
    if (node->is_live)
      build_node(stage, node);
  }
  close_scope(stage, &scope);
  for (unsigned i = 0; i < block->exit_count; i++)
    build_exit(stage, &block->exits[i]);
}

/* What a diverging loop gathers for one of its exits: the lanes that took it, or a PHI's input. */
struct tally {
  struct edge *edge;
  struct node *phi;
  ir_value carried;
  struct tally *next;
};

static struct tally *add_tally(struct tally *others, struct edge *edge, struct node *phi,
                               ir_value carried)
{
  struct tally *tally = IR_NEW(struct tally, 1);
  *tally = (struct tally){edge, phi, carried, others};
  return tally;
}

/* An edge's lanes come after its inputs in the list, since those need the last iteration's. */
static struct tally *begin_tallies(const struct stage *stage, const struct block *header,
                                   struct ir_do_loop loop)
{
  const struct body *body = stage->body;
  struct tally *tallies = NULL;
  for (struct edge *edge = body->edges; edge < body->edges + body->edge_count; edge++) {
    if (!leaves_loop(edge, header))
      continue;
    tallies = add_tally(tallies, edge, NULL, ir_build_carried(loop, zero(mask_type(stage))));
    FOR_EACH_NODE(phi, edge->to)
    {
      if (phi->role == NODE_PHI && phi->is_live)
        tallies = add_tally(tallies, edge, phi,
                            ir_build_carried(loop, zero(lanes_type(stage, phi->type))));
    }
  }
  return tallies;
}

static struct input *input_by(const struct node *phi, const struct edge *edge)
{
  struct input *input = phi->inputs;
  while (input->edge != edge)
    input++;
  return input;
}

static void end_tally(struct stage *stage, const struct tally *tally, struct ir_do_loop loop)
{
  struct reach *reach = &tally->edge->reach;
  ir_value leaving = mask_of_reach(stage, reach), next;
  if (tally->phi) {
    struct input *input = input_by(tally->phi, tally->edge);
    /* Each lane leaves once, and has had zero so far. */
    ir_value left = keep_lanes(stage, leaving, input_value(stage, tally->phi, input));
    ir_value so_far = as_integers(stage->at, IR_SIGNED, tally->carried);
    next =
        ir_build_bitcast(stage->at, ir_type_of(left),
                         binary(stage->at, IR_OR, so_far, as_integers(stage->at, IR_SIGNED, left)));
    write_slot(stage, &input->kept, next);
  } else {
    next = binary(stage->at, IR_OR, tally->carried, leaving);
    reach->when.value = NO_VALUE;
    write_slot(stage, &reach->lanes, next);
  }
  ir_carry(loop, tally->carried, next);
}

static void build_blocks(struct stage *stage, struct block *header);

static void build_iterations(struct stage *stage, struct block *header)
{
  ir_builder outside = stage->at;
  FOR_EACH_NODE(phi, header)
  {
    if (phi->role == NODE_PHI && phi->is_live)
      slot_of_phi(phi)->value = input_value(stage, phi, input_by(phi, header->entry));
  }
  struct ir_do_loop loop = ir_begin_do_loop(outside, 8);
  FOR_EACH_NODE(phi, header)
  {
    if (phi->role == NODE_PHI && phi->is_live)
      define(stage, phi, slot_of_phi(phi), ir_build_carried(loop, slot_of_phi(phi)->value));
  }
  ir_value lanes = header->entry->reach.lanes.value;
  if (header->diverges)
    lanes = ir_build_carried(loop, IR_EXISTS(lanes) ? lanes : ir_constant(mask_type(stage), -1));
  header->reach = (struct reach){.lanes.value = lanes};
  const struct tally *tallies = header->diverges ? begin_tallies(stage, header, loop) : NULL;

  stage->at = loop.body;
  build_blocks(stage, header);
  for (; tallies; tallies = tallies->next)
    end_tally(stage, tallies, loop);
  FOR_EACH_NODE(phi, header)
  {
    if (phi->role == NODE_PHI && phi->is_live)
      ir_carry(loop, slot_of_phi(phi)->value,
               input_value(stage, phi, input_by(phi, header->latch)));
  }
  const struct reach *again = &header->latch->reach;
  if (header->diverges)
    ir_carry(loop, lanes, again->lanes.value);
  ir_end_do_loop(loop, is_reached(stage, again, header->diverges));
  stage->at = outside;
}

static void build_loop(struct stage *stage, struct block *header)
{
  const struct body *body = stage->body;
  bool may_be_empty = header->entry->party != header->outer->party;
  struct scope scope = open_scope(stage, is_reached(stage, &header->entry->reach, may_be_empty));
  build_iterations(stage, header);
  for (struct edge *edge = body->edges; edge < body->edges + body->edge_count; edge++)
    if (!header->diverges && leaves_loop(edge, header))
      write_slot(stage, &edge->reach.when, edge->reach.when.value);
  close_scope(stage, &scope);
}

static void build_blocks(struct stage *stage, struct block *header)
{
  build_block(stage, header);
  for (struct block *block = header + 1; block <= header->end; block++) {
    if (block->loop == block) {
      build_loop(stage, block);
      block = block->end;
    } else {
      block->reach = reach_of_block(stage, block);
      build_block(stage, block);
    }
  }
}

void build_body(struct stage *stage)
{
  FOR_EACH_BLOCK(block, stage->body)
  {
    FOR_EACH_NODE(node, block)
    {
      for (unsigned i = 0; node->inputs && i < block->entry_count; i++)
        node->inputs[i].kept.value = NO_VALUE;
    }
  }
  stage->written_count = 0;
  build_blocks(stage, stage->body->blocks);
}
