/* Copies loops and runs of statements, so that one version can assume what the other cannot. The
   statements that a pass knows always stay in the version that assumes. */
#ifndef LANEWISE_IR_VERSIONS_H
#define LANEWISE_IR_VERSIONS_H

#include "plugin/ir/ir.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
  void *handle;
} ir_any_loop;

/* The loops around these statements, each before those that hold it. The rest of the functions on
   loops work only between this and ir_close_loops. */
ir_any_loop *ir_open_loops(const ir_stmt *statements, unsigned statement_count, unsigned *count);
void ir_close_loops(void);

/* Those of its inner loops too, but no PHIs. Each follows those that always run before it. */
ir_stmt *ir_loop_statements(ir_any_loop loop, unsigned *count);
/* In it, and in none of its inner loops? */
bool ir_is_directly_in(ir_stmt stmt, ir_any_loop loop);
/* Is the value made outside it? */
bool ir_precedes_loop(ir_value value, ir_any_loop loop);
/* For a PHI of its header: the value in the first iteration, and that in the next one. */
bool ir_reads_carried(ir_any_loop loop, ir_value value, ir_value *first, ir_value *next);
/* All such PHIs. */
ir_value *ir_carried_values(ir_any_loop loop, unsigned *count);
void ir_set_first(ir_any_loop loop, ir_value carried, ir_value first);
/* Of two pointers, in bytes. That statement is opaque. */
bool ir_reads_pointer_difference(ir_value value, ir_value *minuend, ir_value *subtrahend);
/* A branch that stays in the loop if `a op b`, for integers or pointers, and else leaves it. */
bool ir_reads_exit_test(ir_any_loop loop, ir_stmt stmt, enum ir_op *op, ir_value operands[2]);
/* Is it one of the exit tests that ir_split_loop has put out of use? */
bool ir_always_stays(ir_any_loop loop, ir_stmt stmt);
/* The result of ir_split_loop, or a loop that a pragma keeps from being unrolled. */
bool ir_is_remainder_loop(ir_any_loop loop);
bool ir_can_copy_loop(ir_any_loop loop);
/* Each call gives a later place. */
ir_builder ir_before_loop(ir_any_loop loop, ir_stmt line);

/* If `enters`, the loop runs for at most `repeats` + 1 iterations, without these exit tests. A copy
   of it then does the rest. */
void ir_split_loop(ir_any_loop loop, ir_value enters, ir_value repeats, const ir_stmt *exit_tests,
                   unsigned test_count);

/* Unless a pragma or -fno-unroll-loops has spoken. */
void ir_unroll_innermost(ir_any_loop loop, unsigned factor);

/* Makes each lane of a vector boolean true, or false, and folds what then is constant. */
void ir_assume(ir_value truth, bool holds);

/* Can the statements from `first` to `last`, of one block, be copied? At most `limit` of them. */
bool ir_can_copy_run(ir_stmt first, ir_stmt last, unsigned limit);
/* Runs them if `condition`, which holds `percent` of the time, and else a copy of them. `others`
   gets the copy of each of `members`, which are in order, and begin and end the run. */
void ir_version_run(const ir_stmt *members, unsigned count, ir_value condition, unsigned percent,
                    ir_stmt *others);

#ifdef __cplusplus
}
#endif
#endif
