/* What a loop on wider vectors must compute, to stand for several iterations of another. */
#ifndef LANEWISE_MASKED_JOINED_PLAN_H
#define LANEWISE_MASKED_JOINED_PLAN_H

#include "passes/masked/counters.h"
#include "plugin/ir/masked.h"

enum { MAX_FACTOR = 4, MAX_STEPS = 96, MAX_STEP_OPERANDS = 4, MAX_CARRIED = 8 };

enum step_kind {
  STEP_INVARIANT, /* made before the loop, or a splat of an invariant scalar */
  STEP_COUNTER,   /* a splat of a counter, or a vector that counts */
  STEP_TOTAL,     /* any other carried vector */
  STEP_OPERATION, /* on vectors, or on invariant scalars */
  STEP_CONDITIONAL,
  STEP_ACCESS,
};

/* A value of the loop, or a store. Each follows those that it reads. */
struct step {
  enum step_kind kind;
  ir_value narrow, wide;
  ir_type type; /* of `wide` */
  /* An operation. A conditional one has its truth first, and last what the other lanes get. A total
     has the `op` by which its terms are added. */
  enum ir_op op;
  struct step *operands[MAX_STEP_OPERANDS];
  struct step *total; /* the one that this is, with terms added or none */
  ir_stmt stmt;
  struct ir_masked_call call;
  struct counter counter; /* an access's address, or a splat's scalar, or only a vector's step */
};

/* What one iteration leaves to the next: a counter, or else a total. */
struct carried {
  ir_value value, first, next;
  ir_value local; /* if `value` is loaded from there, and is no PHI */
  int64_t step;
  const struct step *sum; /* a total's `next` */
};

struct plan {
  struct conditions conditions;
  unsigned factor;
  struct step steps[MAX_STEPS];
  struct carried carried[MAX_CARRIED];
  unsigned step_count, carried_count;
};

/* Null if `factor` of the loop's iterations cannot be joined. It builds nothing. */
struct plan *plan_joined_loop(ir_any_loop loop, const ir_stmt *statements, unsigned count,
                              unsigned factor);
struct step *find_step(struct plan *plan, ir_value value);
struct carried *find_carried(struct plan *plan, ir_value value);
/* None for a vector that would take too many registers. */
ir_type joined_type(const struct plan *plan, ir_value value);
bool is_unmasked(const struct ir_masked_call *call);
/* Must the addresses of two steps be compared at run time? */
bool may_overlap(const struct step *first, const struct step *second);

#endif
