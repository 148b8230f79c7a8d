/* Lists the instructions one by one, following which temporaries would be in registers. */
#include "passes/schedule/graph.h"

#include <limits.h>

enum { MAX_REGISTERS = 64 };

struct listing {
  const struct graph *graph;
  unsigned *order, count;
  struct progress {
    bool is_listed, is_held;
    unsigned waiting; /* for how many steps that are not loose */
    unsigned unread;  /* by how many readers */
  } * steps;
  unsigned held[MAX_REGISTERS], held_count;
};

/* It waits for nothing and only makes a temporary, so it comes just before its first reader. */
static bool is_loose(const struct step *step) { return !step->before && step->reader_count; }

static unsigned next_reader(const struct listing *listing, unsigned temporary)
{
  const struct step *maker = &listing->graph->steps[temporary];
  for (unsigned i = 0; i < maker->reader_count; i++)
    if (!listing->steps[maker->readers[i]].is_listed)
      return maker->readers[i];
  return UINT_MAX;
}

static void release(struct listing *listing, unsigned place)
{
  listing->steps[listing->held[place]].is_held = false;
  listing->held[place] = listing->held[--listing->held_count];
}

static void hold(struct listing *listing, unsigned temporary)
{
  if (listing->steps[temporary].is_held || !listing->steps[temporary].unread)
    return;
  if (listing->held_count == listing->graph->registers) {
    unsigned farthest = 0;
    for (unsigned i = 1; i < listing->held_count; i++)
      if (next_reader(listing, listing->held[i]) > next_reader(listing, listing->held[farthest]))
        farthest = i;
    release(listing, farthest);
  }
  listing->held[listing->held_count++] = temporary;
  listing->steps[temporary].is_held = true;
}

static void list(struct listing *listing, unsigned index)
{
  const struct step *step = &listing->graph->steps[index];
  for (const struct link *link = step->before; link; link = link->next)
    if (!listing->steps[link->step].is_listed)
      list(listing, link->step);
  listing->steps[index].is_listed = true;
  listing->order[listing->count++] = index;
  for (unsigned i = 0; i < step->operand_count; i++)
    listing->steps[step->operands[i]].unread--;
  for (unsigned place = listing->held_count; place-- > 0;)
    if (!listing->steps[listing->held[place]].unread)
      release(listing, place);
  for (unsigned i = 0; i < step->operand_count; i++)
    hold(listing, step->operands[i]);
  hold(listing, index);
  for (const struct link *link = step->after; link && !is_loose(step); link = link->next)
    listing->steps[link->step].waiting--;
}

/* What it would have to load, and how many more registers it would leave in use. */
static int burden(const struct listing *listing, unsigned index)
{
  const struct step *step = &listing->graph->steps[index];
  int loads = 0, growth = step->reader_count > 0;
  for (unsigned i = 0; i < step->operand_count; i++) {
    const struct progress *operand = &listing->steps[step->operands[i]];
    loads += operand->is_listed && !operand->is_held;
    growth += !operand->is_held - (operand->unread == 1);
  }
  bool is_crowded = listing->held_count + 2 >= listing->graph->registers;
  return 2 * loads + (is_crowded ? growth : 0);
}

unsigned *order_for_registers(const struct graph *graph, unsigned reach)
{
  struct listing listing = {graph, IR_NEW(unsigned, graph->count),
                            .steps = IR_NEW(struct progress, graph->count)};
  for (unsigned i = 0; i < graph->count; i++) {
    listing.steps[i].unread = graph->steps[i].reader_count;
    for (const struct link *link = graph->steps[i].before; link; link = link->next)
      listing.steps[i].waiting += !is_loose(&graph->steps[link->step]);
  }
  for (unsigned first = 0; listing.count < graph->count;) {
    while (listing.steps[first].is_listed || is_loose(&graph->steps[first]))
      first++;
    unsigned best = first;
    int least = burden(&listing, first);
    for (unsigned i = first + 1; i < graph->count && i < first + reach; i++) {
      if (listing.steps[i].is_listed || listing.steps[i].waiting || is_loose(&graph->steps[i]))
        continue;
      int own = burden(&listing, i);
      best = own < least ? i : best;
      least = own < least ? own : least;
    }
    list(&listing, best);
  }
  return listing.order;
}
