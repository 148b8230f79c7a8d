/* The places where widening starts. */
#ifndef LANEWISE_LANES_ROOTS_H
#define LANEWISE_LANES_ROOTS_H

#include "passes/lanes/plan.h"
#include "passes/lanes/trace.h"

/* As lanes.h lists them. */
enum round { ROUND_EARLY, ROUND_WRITTEN, ROUND_CLEANED, ROUND_REMAINING };

void widen_lane_loops(enum round round);
void widen_constructors(struct trace *trace, const ir_stmt *statements, unsigned count,
                        enum round round);
void widen_stores(struct trace *trace, const ir_stmt *statements, unsigned count, enum round round);
/* False if it leaves the root as it is. */
bool widen_root(struct trace *trace, const struct root *root, enum round round);

/* May plans with this tally be built now? */
bool suits_round(const struct tally *tally, enum round round);

/* Has the reader's call of sqrt set errno, if the plan says that one of them would have. */
void build_domain_error(ir_builder at, const struct reader *reader, struct plan *fails);

#endif
