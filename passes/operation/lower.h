#ifndef LANEWISE_LOWER_H
#define LANEWISE_LOWER_H

#include "passes/options.h"

/* Writes out the builtins' reductions for the pass that follows. The others here do that too. */
void spell_out_reductions(const struct options *options);
/* Leaves only those for which the splitter will find an instruction. */
void lower_operations_without_instruction(const struct options *options);
void lower_operations(const struct options *options);
/* Does nothing in a function that is optimized. */
void lower_unoptimized_operations(const struct options *options);
/* If the function is about to be written out for a compiler that may lack the plugin. */
void lower_operations_for_link(const struct options *options);

#endif
