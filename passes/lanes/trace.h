/* Traces values back from one statement, the root, into terms that can be computed there. */
#ifndef LANEWISE_LANES_TRACE_H
#define LANEWISE_LANES_TRACE_H

#include "passes/lanes/reader.h"

enum { MAX_TRACED = 2048 };

/* A vector or a scalar that a statement makes; or stores to neighbouring places, and the last. */
struct root {
  ir_stmt stmt;
  ir_type lane;
  unsigned lanes;
  const ir_stmt *stores; /* one for each lane, or null */
};

struct trace {
  struct reader reader;
  struct root root;
  bool takes_errno; /* calls of sqrt that set it are traced too */
  bool has_failed;  /* at some lane */
  /* The statements that were looked into, each after those that it reads. */
  ir_stmt *opened;
  unsigned count;

  /* The rest is its own. */
  struct traced_value *values; /* by id */
  struct traced_block *blocks; /* by number */
  unsigned id_limit, serial, depth;
};

/* Roots may share it. */
struct trace new_trace(unsigned block_limit);
void start_trace(struct trace *trace, const struct root *root, bool takes_errno);
struct term *trace_value(struct trace *trace, ir_value value);
/* The lane of type `lane` at a byte offset. Null if it is undefined. */
struct term *trace_lane(struct trace *trace, ir_value vector, unsigned offset, ir_type lane);
/* Marks the terms whose values would still be read, were the root replaced. */
void find_survivors(struct trace *trace);

#endif
