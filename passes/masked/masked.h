/* The masked pass's entry points, one for each of its places in the pipeline. */
#ifndef LANEWISE_MASKED_H
#define LANEWISE_MASKED_H

#include "passes/options.h"

/* Our builtins, if the function is about to be written out for a compiler that may lack the plugin.
   Each call stays beside its code, to be lowered anew where the plugin is there. */
void lower_masked_for_link(const struct options *options);
/* Drops that code, and keeps the calls. */
void resume_masked_calls(const struct options *options);
/* Makes masked accesses of copies to and from part of a vector, and of blends with memory. */
void find_masked_accesses(const struct options *options);
/* Does one operation on several fixed lanes under a constant mask. */
void mask_fixed_lanes(const struct options *options);
/* Runs a loop's whole iterations without the prefix in their masks. */
void split_masked_loops(const struct options *options);
/* The same, once bounds in memory have been loaded outside their loops. */
void split_masked_loops_again(const struct options *options);
/* Our builtins whose mask is a constant. */
void lower_constant_masks(const struct options *options);
/* Everything, if a sanitizer will check the function. */
void lower_masked_for_sanitizers(const struct options *options);
void lower_masked(const struct options *options);
/* Everything, at -O0. */
void lower_masked_unoptimized(const struct options *options);

#endif
