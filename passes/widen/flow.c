/* Writes a body's blocks one after another, each for the lanes that reach it.

   A uniform condition stays a branch around the block, and a varying one becomes its mask. */
#include "passes/widen/stage.h"

struct scope open_scope(struct stage *stage, ir_value condition)
{
  struct scope scope = {
      .is_open = IR_EXISTS(condition), .outside = stage->at, .first_written = stage->written_count};
  if (scope.is_open) {
    scope.branch = ir_begin_branch(stage->at, condition, 70);
    stage->at = scope.branch.if_true;
  }
  return scope;
}

void close_scope(struct stage *stage, const struct scope *scope)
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

ir_value mask_of_reach(const struct stage *stage, const struct reach *reach)
{
  ir_value mask = reach->lanes.value;
  if (IR_EXISTS(reach->when.value))
    mask = both(stage->at, mask, broadcast(stage, stage->at, reach->when.value));
  return IR_EXISTS(mask) ? mask : ir_constant(mask_type(stage), -1);
}

ir_value is_reached(const struct stage *stage, const struct reach *reach, bool asks_for_lane)
{
  return asks_for_lane && IR_EXISTS(reach->lanes.value)
             ? both(stage->at, reach->when.value, any_lane(stage, reach->lanes.value))
             : reach->when.value;
}

bool entries_have_one_party(const struct block *block)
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

ir_value input_value(const struct stage *stage, const struct node *phi, const struct input *input)
{
  if (IR_EXISTS(input->kept.value))
    return input->kept.value;
  return phi->variation == UNIFORM ? scalar_of(stage, input->node) : vector_of(stage, input->node);
}

struct slot *slot_of_phi(struct node *phi)
{
  return phi->variation == UNIFORM ? &phi->scalar : &phi->vector;
}

static void build_counter(struct stage *stage, struct node *node)
{
  ir_value first = counter_after(stage->at, node, stage->done);
  define(stage, node, &node->scalar, first);
  if (node->variation == VARYING) {
    ir_type type = lanes_type(stage, node->type);
    ir_value step =
        broadcast(stage, stage->before, as_scalar(stage->before, node->type, node->step));
    ir_value steps = build_wrapping(stage->before, IR_MUL, type, (ir_value[]){step, ramp(type, 1)});
    ir_value operands[] = {broadcast(stage, stage->at, first), steps};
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
  branch_on_leaving(stage, block);
}

void build_blocks(struct stage *stage, struct block *header)
{
  build_block(stage, header);
  for (struct block *block = header + 1; block <= header->end; block++) {
    if (block->loop == block) {
      build_inner_loop(stage, block);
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
  allocate_locals(stage);
  build_blocks(stage, stage->body->blocks);
}
