/* Turns a function of one cell into a loop over a row of cells. */
#ifndef LANEWISE_KERNEL_H
#define LANEWISE_KERNEL_H

#include "passes/options.h"
#include "plugin/ir/body.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What a parameter receives. Each role before ROLE_VALUE belongs to one name. */
enum kernel_role { ROLE_X, ROLE_Y, ROLE_Z, ROLE_USER, ROLE_ROW, ROLE_IN, ROLE_OUT, ROLE_VALUE };

enum { KERNEL_MAX_INPUTS = 8, KERNEL_MAX_PARAMETERS = KERNEL_MAX_INPUTS + ROLE_VALUE };

struct kernel_signature {
  ir_function function;
  unsigned parameters;
  enum kernel_role roles[KERNEL_MAX_PARAMETERS];
  unsigned inputs, outputs;
  ir_type cells[KERNEL_MAX_INPUTS + 1]; /* the inputs' types, then the output's */
  ir_function combiner; /* if there is one, it adds the result to what the output holds */
  bool returns_value;
  bool takes_cell_pointer;
};

/* False, after an error for each fault, if the function cannot be expanded. */
bool kernel_read_signature(ir_function function, struct kernel_signature *kernel);

/* How many special cases get a loop of their own: none, packed cells, or all that pay. */
enum kernel_effort { KERNEL_ONE_LOOP, KERNEL_SMALL, KERNEL_FAST };

/* Writes the body of `void expanded(row, x1, x2)`. */
void kernel_write_loops(const struct kernel_signature *kernel, ir_function expanded,
                        enum kernel_effort effort);

/* The pass that follows early inlining: it lets loads of the user's data leave the loop. */
void run_kernel(const struct options *options);

#ifdef __cplusplus
}
#endif
#endif
