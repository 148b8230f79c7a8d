/* The cheapest known way for the target to permute the bytes of some registers. */
#ifndef LANEWISE_PLAN_H
#define LANEWISE_PLAN_H

#include "passes/analysis/selector.h"
#include "passes/target/cost.h"

/* Which of the processor's units hold the data. Crossing over costs a little. */
enum unit { UNIT_INTEGER, UNIT_FLOAT, UNIT_INTEGER_ONLY };

/* What the data is. A step that keeps its type is the likelier to need no copy. */
struct domain {
  enum unit unit;
  int lane_size;
};

enum step {
  STEP_INPUT,
  STEP_ZERO,
  STEP_PERMUTE,      /* the target's own permute of its one or two arguments */
  STEP_MASK,         /* clears some bytes */
  STEP_LOOK_UP,      /* the target's byte shuffle, which can clear bytes too */
  STEP_LOOK_UP_OVER, /* shuffles bytes of its second argument over some of its first */
  STEP_SHIFT,        /* shifts each lane by whole bytes */
  STEP_MERGE,        /* joins two arguments, each zero where the other matters */
  STEP_APPLY,        /* runs another plan on the arguments */
};

/* Plans are immutable, shared, and kept until memo_trim forgets them. */
struct plan {
  enum step step;
  struct cost cost; /* with the arguments' */
  int lane_size;
  bool is_float;
  enum ir_permute_inputs inputs;
  int number;             /* of an input; or a shift's bytes towards higher addresses */
  struct selector effect; /* of a permute, mask or shift, in bytes */
  const struct plan *applied;
  int argument_count;
  const struct plan *arguments[];
};

enum effort {
  EFFORT_ROUGH_STEP, /* for parts of a search: an irregular permute is costed as a typical one */
  EFFORT_SIMPLE,     /* also for parts */
  EFFORT_FULL,
  EFFORT_ONE_STEP,
};

/* Null if none is found. The effort is EFFORT_FULL or EFFORT_ONE_STEP. */
const struct plan *plan_shuffle(const struct selector *goal, struct domain domain,
                                enum effort effort);
/* How many goals, with their parts, have been searched so far. It measures the planner's time. */
uint64_t plan_search_count(void);
/* The cost of the target's own expansion of a permute with no free lanes. */
struct cost native_permute_cost(const struct selector *bytes, int lane_size, bool is_float,
                                enum ir_permute_inputs inputs);
/* The inputs are any values of `size` bytes, and so is the result. */
ir_value plan_build(ir_builder at, const struct plan *plan, unsigned size, const ir_value *inputs);

/* ---- Between the planner's own files ---- */

/* One goal in normal form, and the best plan for it so far. */
struct search {
  struct selector goal;
  int inputs;
  struct domain domain;
  enum effort effort;
  const struct plan *best;
};

static inline unsigned plan_cost(const struct plan *plan)
{
  return plan ? plan->cost.amount : COST_IMPOSSIBLE;
}

const struct plan *plan_solve(const struct selector *goal, struct domain domain,
                              enum effort effort);
/* A copy of `model` that takes `count` arguments; their costs are added to its own. */
const struct plan *plan_new(const struct plan *model, int count,
                            const struct plan *const *arguments);
const struct plan *plan_input(int number);
void search_one_step(struct search *search);
void search_sequences(struct search *search);

#endif
