/* Runs a loop of a constant count on terms, and gives what it comes to. */
#ifndef LANEWISE_LANES_RUN_H
#define LANEWISE_LANES_RUN_H

#include "passes/lanes/reader.h"

/* A list of stores, the newest first. */
struct cell {
  struct area *area;
  int64_t offset;
  struct term *term;
  const struct cell *older;
};

struct run {
  struct reader reader;
  const struct ir_nest *nest;
  struct term **values;     /* by id: the last one of each value that the loop computes */
  struct run_block *blocks; /* by number */
  const struct cell *cells;
  struct ir_way_out way_out;
  /* A loop that only tests lanes may also leave by this way, if this mask holds. */
  struct ir_way_out early_way_out;
  struct term *leaves_early;

  const char *obstacle; /* why it failed */
  ir_stmt place;        /* where, if at one statement */

  /* The rest is its own. */
  unsigned steps, region;
  const struct cell *speculated; /* loads that the source may skip */
};

/* Makes room for the function's values and `block_limit` blocks. Loops may share it. */
struct run new_run(unsigned block_limit);
bool run_nest(struct run *run, const struct ir_nest *nest);

#endif
