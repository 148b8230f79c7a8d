/* Reads statements and branches as terms.

   `live` is the mask under which a statement runs. Its term may be computed where that does not
   hold, and then neither traps nor raises an exception. */
#ifndef LANEWISE_LANES_READER_H
#define LANEWISE_LANES_READER_H

#include "passes/lanes/areas.h"
#include "plugin/ir/flow.h"

struct reader {
  struct term *(*value)(struct reader *reader, ir_value value);
  /* The mask under which the block's branch is taken. */
  struct term *(*condition)(struct reader *reader, ir_block block);

  bool may_trap; /* some operation that was read does, or raises exceptions */
  /* A call of sqrt that sets errno, and the mask under which any such has done so. */
  ir_stmt root_call;
  struct term *domain_error;
};

/* ---- statements.c ---- */

/* Not for a PHI, a load or a store. */
struct term *read_operation(struct reader *reader, ir_stmt stmt, struct term *live);
/* For a branch that compares. */
struct term *read_test(struct reader *reader, ir_stmt branch, struct term *live);
/* The address of a load or a store, which its area then knows of. */
struct term *read_access(struct reader *reader, ir_stmt access, struct term *live);
/* A truth value is a byte in memory. Fortran has wider ones, which are left alone. */
static inline bool is_wide_truth(struct ir_shape shape)
{
  return shape.kind == IR_TRUTH && shape.size > 1;
}
struct term *term_from_memory(ir_type type, struct term *bytes);
struct term *term_for_memory(ir_type type, struct term *term);

/* ---- paths.c: both look at the paths from `fork` to `join`, which it dominates ---- */

/* The mask under which control gets there. */
struct term *mask_of_reaching(struct reader *reader, ir_block fork, ir_block join);
/* Chooses among terms, one for each predecessor of `join`. Those of edges that are never taken may
   be null. */
struct term *merge_by_path(struct reader *reader, ir_block fork, ir_block join,
                           struct term *const *incoming, bool are_truths);

#endif
