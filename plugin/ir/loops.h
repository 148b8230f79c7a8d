/* Short and straight loops. */
#ifndef LANEWISE_IR_LOOPS_H
#define LANEWISE_IR_LOOPS_H

#include "plugin/ir/ir.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { IR_MAX_SHORT_ITERATIONS = 16 };

struct ir_loop {
  void *handle;
  unsigned iterations; /* for a straight loop, the most that are likely */
  bool is_counted;     /* that of a straight loop is a constant */
  unsigned count;
  ir_stmt *statements;
  unsigned *copies;    /* of each statement, if a nest is unrolled whole */
  ir_stmt lane_access; /* one that indexes a local that is made of vectors, if any */
  bool looks_up;       /* such an index does not step evenly */
};

/* Each finds only loops whose unrolling the user has left open. The first two are for passes among
   GCC's loop optimizations, and the last for later ones. */
/* Innermost ones with a lane access. */
struct ir_loop *ir_find_lane_loops(unsigned *count);
/* Those that call no function, and whose inner loops have constant counts too. */
struct ir_loop *ir_find_short_nests(unsigned *count);
/* Those without a branch or a call. */
struct ir_loop *ir_find_straight_loops(unsigned *count);
/* As `#pragma GCC unroll` does. */
void ir_request_unrolling(const struct ir_loop *loop, unsigned factor);
void ir_forbid_vectorizing(const struct ir_loop *loop);
/* Lets the vectorizer take `if (c) v[i] = x`, on a private local, for `v[i] = c ? x : v[i]`. */
void ir_expose_conditional_stores(const struct ir_loop *facts);
/* What GCC has worked out about loops may name a value that is about to go. */
void ir_forget_loop_counts(void);

#ifdef __cplusplus
}
#endif
#endif
