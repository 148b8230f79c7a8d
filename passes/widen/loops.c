/* Writes inner loops. One that lanes leave at different times runs while it has a lane, and keeps
   what each lane had when it left. */
#include "passes/widen/stage.h"

/* What such a loop gathers for one of its exits: the lanes that took it, or a PHI's input. */
struct tally {
  struct edge *edge;
  struct node *phi;
  ir_value carried, next;
  struct tally *others;
};

#define FOR_EACH_LIVE_PHI(each, block)                                                             \
  FOR_EACH_NODE(each, block) if ((each)->role == NODE_PHI && (each)->is_live)

/* Is the exit taken in the last iteration only, so that it needs no tally? */
static bool ends_loop(const struct edge *edge, const struct block *header)
{
  return !header->diverges ||
         (edge->from->loop == header && edge->condition && edge->condition->variation == UNIFORM &&
          dominates(edge->from, header->latch->from));
}

static void add_tally(struct block *header, struct edge *edge, struct node *phi, ir_value carried)
{
  struct tally *tally = IR_NEW(struct tally, 1);
  *tally = (struct tally){edge, phi, carried, NO_VALUE, header->tallies};
  header->tallies = tally;
}

static void begin_tallies(const struct stage *stage, struct block *header, struct ir_do_loop loop)
{
  const struct body *body = stage->body;
  header->tallies = NULL;
  for (struct edge *edge = body->edges; edge < body->edges + body->edge_count; edge++) {
    if (!leaves_loop(edge, header) || ends_loop(edge, header))
      continue;
    add_tally(header, edge, NULL, ir_build_carried(loop, zero(mask_type(stage))));
    FOR_EACH_LIVE_PHI(phi, edge->to)
    {
      add_tally(header, edge, phi, ir_build_carried(loop, zero(lanes_type(stage, phi->type))));
    }
  }
}

/* Each lane leaves once, and has had zero so far. */
static ir_value next_of(const struct stage *stage, const struct tally *tally)
{
  ir_value left = mask_of_reach(stage, &tally->edge->reach);
  if (tally->phi)
    left =
        keep_lanes(stage, left, input_value(stage, tally->phi, input_by(tally->phi, tally->edge)));
  return united(stage->at, tally->carried, left);
}

static void end_tallies(struct stage *stage, const struct block *header, struct ir_do_loop loop)
{
  for (struct tally *tally = header->tallies; tally; tally = tally->others)
    if (!IR_EXISTS(tally->next))
      tally->next = next_of(stage, tally);
  for (const struct tally *tally = header->tallies; tally; tally = tally->others) {
    struct reach *reach = &tally->edge->reach;
    reach->when.value = NO_VALUE;
    write_slot(stage, tally->phi ? &input_by(tally->phi, tally->edge)->kept : &reach->lanes,
               tally->next);
    ir_carry(loop, tally->carried, tally->next);
  }
}

/* Must floats wait for the mask that silences their lanes, in each iteration? */
static bool waits_for_mask(const struct block *header)
{
  FOR_EACH_LIVE_PHI(phi, header)
  {
    if (carries_nans(phi))
      return true;
  }
  return false;
}

/* Where no lane leaves, a predicted branch lets the next iteration start before the test ends. */
void branch_on_leaving(struct stage *stage, struct block *block)
{
  const struct block *header = block->loop;
  if (block->exit_count != 2 || block->exits->condition->variation == UNIFORM ||
      !waits_for_mask(header) ||
      leaves_loop(&block->exits[0], header) == leaves_loop(&block->exits[1], header))
    return;
  bool second_leaves = leaves_loop(&block->exits[1], header);
  const struct edge *leaving = &block->exits[second_leaves];
  struct slot *staying = &block->exits[!second_leaves].reach.lanes;
  struct ir_branch branch =
      ir_begin_branch(stage->at, is_reached(stage, &leaving->reach, true), 20);
  struct stage arm = *stage;
  arm.at = branch.if_true;
  for (struct tally *tally = header->tallies; tally; tally = tally->others)
    if (tally->edge == leaving)
      tally->next = ir_build_merge(branch, next_of(&arm, tally), tally->carried);
  staying->value = ir_build_merge(branch, staying->value, block->reach.lanes.value);
  ir_end_branch(branch);
}

static void build_iterations(struct stage *stage, struct block *header)
{
  ir_builder outside = stage->at;
  ir_value lanes = header->entry->reach.lanes.value;
  FOR_EACH_LIVE_PHI(phi, header)
  {
    ir_value first = input_value(stage, phi, input_by(phi, header->entry));
    slot_of_phi(phi)->value = carries_nans(phi) ? with_nans(stage, lanes, first) : first;
  }
  struct ir_do_loop loop = ir_begin_do_loop(outside, 8);
  FOR_EACH_LIVE_PHI(phi, header)
  {
    define(stage, phi, slot_of_phi(phi), ir_build_carried(loop, slot_of_phi(phi)->value));
  }
  if (header->diverges)
    lanes = ir_build_carried(loop, IR_EXISTS(lanes) ? lanes : ir_constant(mask_type(stage), -1));
  header->reach = (struct reach){.lanes.value = lanes};
  begin_tallies(stage, header, loop);

  stage->at = loop.body;
  build_blocks(stage, header);
  end_tallies(stage, header, loop);
  FOR_EACH_LIVE_PHI(phi, header)
  {
    ir_carry(loop, slot_of_phi(phi)->value, input_value(stage, phi, input_by(phi, header->latch)));
  }
  const struct reach *again = &header->latch->reach;
  if (header->diverges)
    ir_carry(loop, lanes, again->lanes.value);
  ir_end_do_loop(loop, is_reached(stage, again, header->diverges));
  stage->at = outside;
}

void build_inner_loop(struct stage *stage, struct block *header)
{
  const struct body *body = stage->body;
  bool may_be_empty = header->entry->party != header->outer->party;
  struct scope scope = open_scope(stage, is_reached(stage, &header->entry->reach, may_be_empty));
  build_iterations(stage, header);
  for (struct edge *edge = body->edges; edge < body->edges + body->edge_count; edge++) {
    if (!leaves_loop(edge, header) || !ends_loop(edge, header))
      continue;
    write_slot(stage, &edge->reach.when, edge->reach.when.value);
    if (header->diverges)
      write_slot(stage, &edge->reach.lanes, edge->reach.lanes.value);
  }
  close_scope(stage, &scope);
}
