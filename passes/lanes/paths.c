/* Turns the branches between two blocks into nested selects. */
#include "passes/lanes/reader.h"

enum { MAX_BLOCKS = 96 };

struct outcome {
  bool arrives; /* some path gets to the join */
  struct term *term;
};

struct descent {
  struct reader *reader;
  ir_block fork, join;
  struct term *const *incoming; /* null for the mask of reaching */
  bool are_truths;
  unsigned count;
  struct visit {
    ir_block block;
    struct outcome outcome;
  } visits[MAX_BLOCKS];
};

static const struct outcome unknown = {true, NULL};

static struct outcome from_block(struct descent *descent, ir_block block, unsigned depth);

static struct outcome along_edge(struct descent *descent, ir_block from, ir_block to,
                                 unsigned depth)
{
  if (IR_SAME(to, descent->join)) {
    unsigned index = 0;
    while (!IR_SAME(ir_predecessor(to, index), from))
      index++;
    return (struct outcome){true, descent->incoming ? descent->incoming[index] : truth_term(true)};
  }
  unsigned number = ir_block_number(to);
  if (!number)
    return unknown;
  if (number <= ir_block_number(from) || number > ir_block_number(descent->join))
    return (struct outcome){false, truth_term(false)};
  /* A loop on the way could run any number of times. */
  for (unsigned i = ir_predecessor_count(to); i-- > 0;)
    if (ir_block_number(ir_predecessor(to, i)) >= number)
      return unknown;
  return from_block(descent, to, depth + 1);
}

static struct outcome after_branch(struct descent *descent, ir_block block, unsigned depth)
{
  struct ir_successors next = ir_successors_of(block);
  if (!IR_EXISTS(next.if_true))
    return unknown;
  if (!IR_EXISTS(next.branch))
    return along_edge(descent, block, next.if_true, depth);
  struct term *mask = descent->reader->condition(descent->reader, block);
  if (is_constant_term(mask))
    return along_edge(descent, block, mask->number ? next.if_true : next.if_false, depth);
  struct outcome yes = along_edge(descent, block, next.if_true, depth),
                 no = along_edge(descent, block, next.if_false, depth);
  if (descent->incoming && !(yes.arrives && no.arrives))
    return yes.arrives ? yes : no;
  if (yes.term == no.term)
    return (struct outcome){yes.arrives || no.arrives, yes.term};
  return (struct outcome){true, descent->are_truths ? select_mask(mask, yes.term, no.term)
                                                    : select_term(mask, yes.term, no.term)};
}

static struct outcome from_block(struct descent *descent, ir_block block, unsigned depth)
{
  for (unsigned i = 0; i < descent->count; i++)
    if (IR_SAME(descent->visits[i].block, block))
      return descent->visits[i].outcome;
  if (descent->count + depth >= MAX_BLOCKS)
    return unknown;
  struct outcome outcome = after_branch(descent, block, depth);
  if (descent->count < MAX_BLOCKS)
    descent->visits[descent->count++] = (struct visit){block, outcome};
  return outcome;
}

struct term *mask_of_reaching(struct reader *reader, ir_block fork, ir_block join)
{
  struct descent descent = {reader, fork, join, .are_truths = true};
  return from_block(&descent, fork, 0).term;
}

struct term *merge_by_path(struct reader *reader, ir_block fork, ir_block join,
                           struct term *const *incoming, bool are_truths)
{
  struct descent descent = {reader, fork, join, incoming, .are_truths = are_truths};
  struct outcome outcome = from_block(&descent, fork, 0);
  return outcome.arrives ? outcome.term : NULL;
}
