/* Reads the control flow graph, and takes loops out of it. */
#ifndef LANEWISE_IR_FLOW_H
#define LANEWISE_IR_FLOW_H

#include "plugin/ir/ir.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Numbers the blocks in reverse postorder, from 1, and finds dominators. Gives a limit for the
   numbers. */
unsigned ir_number_blocks(void);
/* 0 for one that is unreachable or new. */
unsigned ir_block_number(ir_block block);

/* PHIs first, and the branch last. */
ir_stmt *ir_block_statements(ir_block block, unsigned *count);
/* In the order of the PHIs' operands. */
unsigned ir_predecessor_count(ir_block block);
ir_block ir_predecessor(ir_block block, unsigned index);
ir_block ir_dominator(ir_block block);
bool ir_dominates(ir_block first, ir_block second);

struct ir_successors {
  ir_stmt branch;             /* a comparison, a switch, or none */
  ir_block if_true, if_false; /* none after a switch, a return, or a statement that may throw */
};
/* With no branch, `if_true` is the one successor. */
struct ir_successors ir_successors_of(ir_block block);
/* What a switch decides by, and where it goes for a constant. */
ir_value ir_switch_index(ir_stmt branch);
ir_block ir_switch_target(ir_stmt branch, int64_t index);

/* The constant that an operation on scalar constants gives; none if only running it can tell. */
ir_value ir_fold(enum ir_op op, ir_type type, const ir_value *operands);
/* A value that is never built, for asking what something would cost. */
ir_value ir_stand_in(ir_type type);
/* Such a value must be computed and read only where it is now. */
bool ir_crosses_abnormal_edge(ir_value value);
/* Does the statement write to memory, as a call may? */
bool ir_stores(ir_stmt stmt);
bool ir_is_call(ir_stmt stmt);
/* False under -frounding-math, -fsignaling-nans, -fnon-call-exceptions, -Og and the sanitizers,
   which care where a statement stands or what it reads. */
bool ir_statements_may_move(void);

/* Has the target wider registers than it prefers? Vectors of that width would count as the
   function's own, once it is inlined. */
bool ir_avoids_wider_registers(void);

/* A loop with one entry, and the loops inside it. */
struct ir_nest {
  void *handle;
  ir_block header, entry;
  bool is_innermost;
};

/* Outer ones first; none that a pragma asks to keep rolled. */
struct ir_nest *ir_find_nests(unsigned *count);
bool ir_nest_contains(const struct ir_nest *nest, ir_block block);
/* Null if there are more than `limit`. */
ir_stmt *ir_nest_statements(const struct ir_nest *nest, unsigned limit, unsigned *count);

/* An edge that leaves a nest. */
struct ir_way_out {
  ir_block from, to;
};

/* A place before the nest, for the code that is to stand in for it. */
ir_builder ir_before_nest(const struct ir_nest *nest, ir_stmt like);
/* Gives the readers of `old` outside the nest `value`. */
void ir_replace_after_nest(ir_builder at, const struct ir_nest *nest, ir_value old, ir_value value);
/* Control will go straight to `usual`; or, if `condition` exists and holds, to `early`. The graph
   changes only in ir_bypass_nests. */
void ir_plan_bypass(const struct ir_nest *nest, struct ir_way_out usual, ir_value condition,
                    struct ir_way_out early);
void ir_bypass_nests(void);

#ifdef __cplusplus
}
#endif
#endif
