/* Each pass, where it runs, and why there. */
#include "passes/pipeline.h"

#include <stddef.h>

#include "passes/idiom/idiom.h"
#include "passes/kernel/kernel.h"
#include "passes/local/local.h"
#include "passes/masked/masked.h"
#include "passes/permute/permute.h"
#include "passes/split/split.h"
#include "passes/tune/tune.h"

/* Kernels are inlined, their struct copies are scalars, and no loop has been transformed yet. */
static const struct pass_position after_early_fre = {RUN_AFTER, LIST_EARLY, "fre", 1};
/* The last place before a function is written out for a link that may lack the plugin. */
static const struct pass_position before_streaming = {RUN_BEFORE, LIST_EARLY, "release_ssa", 1};
/* Inlining and unrolling have made masks constant, and most optimizations are still to come. */
static const struct pass_position after_inlining = {RUN_AFTER, LIST_LATE, "fre", 1};
/* Inlining has made accesses direct, and SRA has not yet cut a union into scalars. */
static const struct pass_position before_sra = {RUN_BEFORE, LIST_LATE, "sra", 1};
/* The sanitizers see only plain accesses. The bounds warnings, which come earlier, do not. */
static const struct pass_position before_sanitizers = {RUN_BEFORE, LIST_LATE, "asan", 1};
/* The only unroller still to come follows the vectorizer, which so sees the loops first. */
static const struct pass_position before_vectorizer = {RUN_BEFORE, LIST_LATE, "ifcvt", 1};
/* The SLP vectorizer, for functions with loops and without, would regroup a reduction's lanes. */
static const struct pass_position before_loop_slp = {RUN_BEFORE, LIST_LATE, "slp", 1};
static const struct pass_position before_slp = {RUN_BEFORE, LIST_LATE, "slp", 2};
/* Just before GCC lowers to scalars what the target lacks. Any earlier, the SLP vectorizer would
   undo a split; any later, no clean-up would follow. */
static const struct pass_position before_lowering = {RUN_BEFORE, LIST_LATE, "veclower2", 1};
static const struct pass_position before_lowering_at_og = {RUN_BEFORE, LIST_LATE, "veclower2", 2};
/* After the last pass that merges permutes, whatever their price. Each statement is now about one
   instruction, and only the unroller of instructions is still to come. */
static const struct pass_position after_cleanup = {RUN_BEFORE, LIST_LATE, "widening_mul", 1};
/* Every function passes here, also at -O0. */
static const struct pass_position before_last_lowering = {RUN_BEFORE, LIST_LATE, "veclower", 1};

const struct pipeline_entry pipeline[] = {
    {"kernel", run_kernel, &after_early_fre},
    {"masked", lower_masked_for_link, &before_streaming},
    {"masked", lower_constant_masks, &after_inlining},
    {"promote", promote_locals, &before_sra},
    {"masked", lower_masked_for_sanitizers, &before_sanitizers},
    {"reduce", shorten_searches, &before_vectorizer},
    {"unroll", unroll_short_loops, &before_vectorizer},
    {"reduce", recognize_reductions, &before_loop_slp},
    {"reduce", recognize_reductions, &before_slp},
    {"promote", load_vectors_as_vectors, &before_lowering},
    {"promote", promote_locals, &before_lowering},
    {"masked", lower_masked, &before_lowering},
    {"idiom", part_conditional_operations, &before_lowering},
    {"idiom", recognize_idioms, &before_lowering},
    {"permute", simplify_permutes, &before_lowering},
    {"split", split_vectors, &before_lowering},
    {"permute", simplify_split_permutes, &before_lowering},
    {"permute", simplify_split_permutes, &after_cleanup},
    {"idiom", recognize_late_idioms, &after_cleanup},
    {"unroll", unroll_tight_loops, &after_cleanup},
    {"promote", load_vectors_as_vectors, &before_lowering_at_og},
    {"masked", lower_masked, &before_lowering_at_og},
    {"split", split_vectors, &before_lowering_at_og},
    {"masked", lower_masked_unoptimized, &before_last_lowering},
    {"split", split_unoptimized_vectors, &before_last_lowering},
    {"split", split_merged_permutes, &before_last_lowering},
    {"tune", tune_for_x86, &before_last_lowering},
    {NULL, NULL, NULL},
};
