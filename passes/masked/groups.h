/* One test of a mask for all the calls that follow each other under it. */
#ifndef LANEWISE_MASKED_GROUPS_H
#define LANEWISE_MASKED_GROUPS_H

#include "passes/access/access.h"

/* A call of a builtin, in a version of its statements that runs after such tests. */
struct tested_call {
  ir_stmt stmt;
  bool is_full, is_empty, never_full, never_empty;
  ir_value bits; /* if a test has read them */
  struct tested_call *next;
};

/* Copies statements, so `calls` are no longer all that the function has. */
struct tested_call *test_shared_masks(struct lowering *lowering, const ir_stmt *calls,
                                      unsigned count);
/* The call's mask, with what the tests have shown. */
struct mask mask_after_tests(ir_builder at, const struct tested_call *tested, ir_value vector);

#endif
