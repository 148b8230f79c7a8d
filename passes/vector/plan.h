/* The cheapest known way for the target to permute the bytes of some registers. */
#ifndef LANEWISE_PLAN_H
#define LANEWISE_PLAN_H

#include "passes/mask/selector.h"
#include "passes/vector/price.h"

/* Which of the processor's units hold the data. Crossing over costs a little. */
enum domain { DOMAIN_INTEGER, DOMAIN_FLOAT, DOMAIN_INTEGER_ONLY };

enum step {
  STEP_INPUT,
  STEP_ZERO,
  STEP_PERMUTE, /* the target's own permute of its one or two arguments */
  STEP_MASK,    /* clears some bytes */
  STEP_SHIFT,   /* shifts each lane by whole bytes */
  STEP_MERGE,   /* joins two arguments, each zero where the other matters */
  STEP_APPLY,   /* runs another plan on the arguments */
};

/* Plans are immutable, shared, and kept until the compiler exits. */
struct plan {
  enum step step;
  unsigned price; /* with the arguments' */
  int lane_size;
  bool is_float;
  int number;             /* of an input; or a shift's bytes towards higher addresses */
  struct selector effect; /* of a permute, mask or shift, in bytes */
  const struct plan *applied;
  int argument_count;
  const struct plan *arguments[];
};

enum effort { EFFORT_ONE_STEP, EFFORT_SIMPLE, EFFORT_FULL };

/* Null if none is found. */
const struct plan *plan_solve(const struct selector *goal, enum domain domain, enum effort effort);
/* The price of the target's own expansion of a permute with no free lanes, or PRICE_IMPOSSIBLE. */
unsigned native_permute_price(const struct selector *bytes, int lane_size, bool is_float,
                              enum ir_permute_inputs inputs);
/* The inputs are any values of `size` bytes, and so is the result. */
ir_value plan_build(ir_builder at, const struct plan *plan, unsigned size, const ir_value *inputs);

/* ---- Between the planner's own files ---- */

/* One goal in normal form, and the best plan for it so far. */
struct search {
  struct selector goal;
  int inputs;
  enum domain domain;
  enum effort effort;
  const struct plan *best;
};

/* Most x86 shuffles cannot leave a block of this many bytes. */
enum { PLAN_BLOCK = 16 };

static inline unsigned plan_price(const struct plan *plan)
{
  return plan ? plan->price : PRICE_IMPOSSIBLE;
}

/* A copy of `model` that takes `count` arguments; their prices are added to its own. */
const struct plan *plan_new(const struct plan *model, int count,
                            const struct plan *const *arguments);
const struct plan *plan_input(int number);
void search_one_step(struct search *search);
void search_sequences(struct search *search);

#endif
