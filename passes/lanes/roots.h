/* The two places where widening starts. */
#ifndef LANEWISE_LANES_ROOTS_H
#define LANEWISE_LANES_ROOTS_H

#include "passes/lanes/plan.h"
#include "passes/lanes/reader.h"

enum round { ROUND_WRITTEN, ROUND_CLEANED, ROUND_REMAINING };

void widen_lane_loops(enum round round);
void widen_constructors(enum round round);

/* Has the reader's call of sqrt set errno, if the plan says that one of them would have. */
void build_domain_error(ir_builder at, const struct reader *reader, struct plan *fails);

#endif
