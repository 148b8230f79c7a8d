/* A target of which only GCC's own answers are known. */
#ifndef LANEWISE_TARGET_GENERIC_H
#define LANEWISE_TARGET_GENERIC_H

#include "passes/target/target.h"

#define GENERIC_MOVE_COSTS                                                                         \
  {                                                                                                \
    .later_lane = COST_CONSTANT, .later_part = 2 * COST_OPERATION                                  \
  }

extern const struct target generic_target;

struct cost generic_permute_cost(struct ir_expansion expansion, const struct selector *bytes,
                                 int lane_size, enum ir_permute_inputs inputs);

#endif
