/* Integers that step evenly through a loop, and for how many iterations they stay in order.

   All arithmetic here wraps, and nothing is assumed of overflow. If `low` never falls and `high`
   never rises, then neither wraps for as long as low <= high, so that count is exact. */
#ifndef LANEWISE_MASKED_COUNTERS_H
#define LANEWISE_MASKED_COUNTERS_H

#include "plugin/ir/versions.h"

enum { MAX_GAPS = 24 };

/* first + iteration * step, modulo the type's range. A pointer counts as unsigned. */
struct counter {
  ir_value first; /* in the preheader; anything of that type while we only check */
  int64_t step;
};

/* high - low >= margin, for values in the first iteration whose distance shrinks by `rate`. */
struct gap {
  ir_value low, high;
  uint64_t margin, rate;
};

/* What must hold in each iteration of the main loop. Without a builder, it only checks. */
struct conditions {
  ir_any_loop loop;
  const ir_builder *at;
  struct gap gaps[MAX_GAPS];
  unsigned count;
};

/* The constant by which `next` exceeds `carried`, in each lane. */
bool read_step(ir_value carried, ir_value next, int64_t *step);
/* For a scalar. Adds what must hold for it to step evenly, perhaps also if it fails. */
bool read_counter_of(struct conditions *conditions, ir_value value, struct counter *counter);

/* Adds that high - low >= margin, for scalars of one type. False, with nothing added, unless they
   step evenly towards each other. */
bool require_gap(struct conditions *conditions, ir_value low, ir_value high, uint64_t margin);
/* The same for one lane of a vector that the loop carries and steps by a constant. */
bool require_lane_gap(struct conditions *conditions, ir_value vector, ir_value high,
                      uint64_t margin);
/* The same for a branch that must not leave the loop. */
bool require_staying(struct conditions *conditions, ir_stmt stmt);
/* Whether they hold in the first iteration, and if so in how many more. */
void build_iteration_count(const struct conditions *conditions, ir_value *enters,
                           ir_value *repeats);

#endif
