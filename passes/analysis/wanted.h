/* Which lanes of each vector some use wants, found for the whole function. */
#ifndef LANEWISE_WANTED_H
#define LANEWISE_WANTED_H

#include "passes/analysis/lane_set.h"
#include "plugin/ir/ir.h"

enum want {
  /* The lanes that reach a result. The others may be dropped, but not changed. */
  WANT_RESULTS,
  /* Also those that could make an operation trap. The others may hold anything. */
  WANT_RESULTS_AND_TRAPS,
};

struct wanted;

/* `statements` are all of the function's, as ir_statements gives them. */
struct wanted *find_wanted_lanes(const ir_stmt *statements, unsigned count, enum want want);
/* Null for a value that was not traced: all its lanes are wanted. */
const struct lane_set *wanted_lanes(const struct wanted *wanted, ir_value value);

/* Could some value in a lane of this lane-wise statement raise a trap or an exception flag? */
bool lanes_may_trap(ir_stmt stmt);

#endif
