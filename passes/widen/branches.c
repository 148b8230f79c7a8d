/* Reads a branch or a switch into a condition for each of its edges. */
#include "passes/widen/reader.h"

static struct node *either(struct reader *reader, struct node *so_far, struct node *test)
{
  return so_far ? pair(reader, IR_OR, so_far, test) : test;
}

static struct node *case_test(struct reader *reader, struct node *index,
                              const struct ir_case *label)
{
  struct node *low = operand_for(reader, label->low), *high = operand_for(reader, label->high);
  if (ir_values_match(label->low, label->high))
    return pair(reader, IR_EQ, index, low);
  struct node *above = pair(reader, IR_GE, index, low);
  return pair(reader, IR_AND, above, pair(reader, IR_LE, index, high));
}

/* The first case is the default, which is taken when no other edge is. */
static void read_switch(struct reader *reader, struct node *index, const struct ir_case *cases,
                        unsigned count)
{
  const struct ir_region *region = reader->body->region;
  struct block *block = reader->block;
  struct edge *otherwise = block->exits;
  struct node *any = NULL;
  for (struct edge *edge = block->exits; edge < block->exits + block->exit_count; edge++) {
    unsigned target = (unsigned)(edge->to->source - region->blocks);
    edge->is_negated = ir_case_takes(region, &cases[0], target);
    if (edge->is_negated) {
      otherwise = edge;
      continue;
    }
    for (unsigned i = 1; i < count; i++)
      if (ir_case_takes(region, &cases[i], target))
        edge->condition = either(reader, edge->condition, case_test(reader, index, &cases[i]));
    if (!edge->condition) {
      refuse(reader, "the branch has no vector form");
      return;
    }
    any = either(reader, any, edge->condition);
  }
  otherwise->condition = any;
}

void read_branch(struct reader *reader)
{
  struct block *block = reader->block;
  ir_value index;
  unsigned count;
  const struct ir_case *cases = ir_reads_switch(reader->stmt, &index, &count);
  if (cases && count > MAX_BLOCKS) {
    refuse(reader, "a switch has over 400 cases");
  } else if (cases) {
    read_switch(reader, operand_for(reader, index), cases, count);
  } else {
    struct node *test = read_comparison(reader);
    if (!test)
      refuse(reader, "the branch has no vector form");
    for (unsigned i = 0; i < block->exit_count; i++)
      block->exits[i].condition = test;
  }
}
