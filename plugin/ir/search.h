/* Loops with two exits, as a search has. For passes among GCC's loop optimizations. */
#ifndef LANEWISE_IR_SEARCH_H
#define LANEWISE_IR_SEARCH_H

#include "plugin/ir/ir.h"

#ifdef __cplusplus
extern "C" {
#endif

struct ir_exit {
  ir_stmt test; /* none unless a comparison of plain values decides it, in each iteration */
  enum ir_op comparison;
  ir_value operands[2];
  bool leaves_if_true;
  void *edge;
};

struct ir_two_exit_loop {
  void *handle;
  struct ir_exit exits[2];
};

/* Innermost ones that code can be built before, and whose unrolling the user has left open. */
struct ir_two_exit_loop *ir_find_two_exit_loops(unsigned *count);
/* Is the exit taken in a known iteration, counted from 0, if no other is taken before? */
bool ir_exit_iteration(const struct ir_exit *exit, uint64_t *iteration);
/* All but its PHIs and branches. */
ir_stmt *ir_work_of_loop(const struct ir_two_exit_loop *loop, unsigned *count);
/* The PHIs of its header, among them that of memory if it writes any. */
ir_stmt *ir_carried_by_loop(const struct ir_two_exit_loop *loop, unsigned *count);
/* The constant that each iteration adds to such a PHI's integer, or none. */
ir_value ir_step_of(ir_stmt phi);
ir_value ir_first_value_of(ir_stmt phi);
void ir_set_first_value(ir_stmt phi, ir_value value);
/* If iteration i of its loop loads lane i of a local, how many lanes that has; else 0. */
unsigned ir_lanes_counted_by(ir_stmt load);

/* Before the loop that holds `stmt`. */
ir_builder ir_before_loop_of(ir_stmt stmt);
/* There, loads the whole vector whose lanes `load` counts. The loop must write no memory. */
ir_value ir_build_counted_vector(ir_builder at, ir_stmt load);
/* Tells GCC that the loop now has one iteration, which no pass should unroll or vectorize. */
void ir_leave_loop_alone(const struct ir_two_exit_loop *loop);

#ifdef __cplusplus
}
#endif
#endif
