/* Builds branches and loops. A builder that stands before a statement stays valid through all of
   this, and so do the builders made here, until their branch or loop is ended. */
#ifndef LANEWISE_IR_CONTROL_H
#define LANEWISE_IR_CONTROL_H

#include "plugin/ir/ir.h"

#ifdef __cplusplus
extern "C" {
#endif

struct ir_branch {
  ir_builder if_true, if_false;
};

/* Two arms that meet again at `at`. `condition` is a scalar truth, true `percent` of the time. */
struct ir_branch ir_begin_branch(ir_builder at, ir_value condition, unsigned percent);
/* The value from the arm that ran. */
ir_value ir_build_merge(struct ir_branch branch, ir_value if_true, ir_value if_false);
void ir_end_branch(struct ir_branch branch);

struct ir_do_loop {
  ir_builder body;
  ir_block header;
};

/* A body that runs at least once, and about `rounds` times. Its values are available after it. */
struct ir_do_loop ir_begin_do_loop(ir_builder at, unsigned rounds);
/* A value that is `first` in the first round, and then what ir_carry gives it. */
ir_value ir_build_carried(struct ir_do_loop loop, ir_value first);
void ir_carry(struct ir_do_loop loop, ir_value carried, ir_value next);
void ir_end_do_loop(struct ir_do_loop loop, ir_value repeat);

#ifdef __cplusplus
}
#endif
#endif
