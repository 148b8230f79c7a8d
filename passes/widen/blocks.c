/* Puts a body's blocks in the order in which they will run, and finds their loops and twins. */
#include "passes/widen/body.h"

/* Reverse postorder, but with each inner loop's blocks together. */
static void place_loop(struct body *body, struct block **placed, unsigned header)
{
  const struct ir_region *region = body->region;
  struct block *loop = placed[header] = &body->blocks[body->block_count++];
  *loop = (struct block){.source = &region->blocks[header], .loop = loop};
  for (unsigned i = header + 1; i < region->block_count; i++) {
    if (region->blocks[i].header != header)
      continue;
    if (region->blocks[i].is_header) {
      place_loop(body, placed, i);
      placed[i]->outer = loop;
    } else {
      placed[i] = &body->blocks[body->block_count++];
      *placed[i] = (struct block){.source = &region->blocks[i], .loop = loop};
    }
  }
  loop->end = &body->blocks[body->block_count - 1];
}

static void connect(struct body *body, struct block *const *placed)
{
  const struct ir_region *region = body->region;
  body->edge_count = region->edge_count;
  body->edges = IR_NEW(struct edge, body->edge_count);
  for (unsigned i = 0; i < body->edge_count; i++) {
    const struct ir_region_edge *source = &region->edges[i];
    struct edge *edge = &body->edges[i];
    *edge = (struct edge){.from = placed[source->from],
                          .to = placed[source->to],
                          .phi_operand = source->phi_operand,
                          .is_negated = !source->if_true};
    if (edge->from->exit_count++ == 0)
      edge->from->exits = edge;
    edge->to->entry_count++;
  }
  FOR_EACH_BLOCK(block, body)
  {
    block->entries = IR_NEW(struct edge *, block->entry_count);
    block->entry_count = 0;
  }
  for (struct edge *edge = body->edges; edge < body->edges + body->edge_count; edge++)
    edge->to->entries[edge->to->entry_count++] = edge;
}

/* Every cycle must be a loop with one way in and one way back. */
static bool find_latches(struct body *body)
{
  for (struct edge *edge = body->edges; edge < body->edges + body->edge_count; edge++) {
    struct block *to = edge->to;
    bool goes_back = to <= edge->from;
    if (to->loop != to) {
      if (goes_back || !is_in_loop(edge->from, to->loop))
        return false;
      continue;
    }
    struct edge **way = goes_back ? &to->latch : &to->entry;
    if (*way || edge->from->loop != (goes_back ? to : to->outer))
      return false;
    *way = edge;
  }
  FOR_EACH_BLOCK(block, body)
  {
    if (block != body->blocks && block->loop == block && !(block->latch && block->entry))
      return false;
  }
  return true;
}

/* Does each path from `first` come to `last` before the iteration of their loop ends? */
static bool always_reaches(const struct block *first, const struct block *last)
{
  bool reached[MAX_BLOCKS] = {true};
  for (const struct block *block = first; block < last; block++) {
    for (unsigned i = 0; reached[block - first] && i < block->exit_count; i++) {
      const struct block *to = block->exits[i].to;
      if (to > last || to <= first)
        return false;
      reached[to - first] = true;
    }
  }
  return true;
}

bool order_blocks(struct body *body)
{
  const struct ir_region *region = body->region;
  unsigned statements = 0;
  for (unsigned i = 0; i < region->block_count; i++)
    statements += region->blocks[i].count;
  if (region->block_count > MAX_BLOCKS || statements + region->edge_count > MAX_STATEMENTS)
    return decline(body, region->place, "it has over 2000 statements or 400 blocks");
  struct block **placed = IR_NEW(struct block *, region->block_count);
  body->blocks = IR_NEW(struct block, region->block_count);
  place_loop(body, placed, 0);
  if (body->block_count == region->block_count)
    connect(body, placed);
  if (body->block_count != region->block_count || !find_latches(body))
    return decline(body, region->place, "an inner loop has several entries");

  FOR_EACH_BLOCK(block, body)
  {
    if (block != body->blocks)
      block->dominator = placed[block->source->dominator];
    if (block->loop == block)
      continue;
    struct block *above = placed[block->source->dominator];
    while (above->loop != block->loop)
      above = placed[above->source->dominator];
    if (always_reaches(above, block))
      block->twin = above;
  }
  return true;
}
