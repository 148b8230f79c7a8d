/* Integers that step evenly through a loop, and for how many iterations they stay in order.

   All arithmetic here wraps, and nothing is assumed of overflow. If `low` never falls and `high`
   never rises, then neither wraps for as long as low <= high, so that count is exact. */
#ifndef LANEWISE_MASKED_COUNTERS_H
#define LANEWISE_MASKED_COUNTERS_H

#include "plugin/ir/versions.h"

enum { MAX_GAPS = 24 };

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

/* Adds that high - low >= margin, for scalars of one type. False, with nothing added, unless they
   step evenly towards each other. */
bool require_gap(struct conditions *conditions, ir_value low, ir_value high, uint64_t margin);
/* The same for one lane of a vector that the loop carries and steps by a constant. */
bool require_lane_gap(struct conditions *conditions, ir_value vector, ir_value high,
                      uint64_t margin);
/* Whether they hold in the first iteration, and if so in how many more. */
void build_iteration_count(const struct conditions *conditions, ir_value *enters,
                           ir_value *repeats);

#endif
