/* Each pass, where it runs, and why there. */
#include "passes/pipeline.h"

#include <stddef.h>

#include "passes/rules/rules.h"
#include "passes/inline/inline.h"
#include "passes/kernel/kernel.h"
#include "passes/lanes/lanes.h"
#include "passes/promote/promote.h"
#include "passes/unroll/unroll.h"
#include "passes/masked/masked.h"
#include "passes/operation/lower.h"
#include "passes/permute/permute.h"
#include "passes/schedule/schedule.h"
#include "passes/split/split.h"
#include "passes/target/target.h"
#include "passes/widen/widen.h"

/* Kernels are inlined, their struct copies are scalars, and no loop has been transformed yet. */
static const struct pass_position after_early_fre = {RUN_AFTER, LIST_EARLY, "fre", 1};
/* As there; and what goes now counts no more when the inliner weighs the function. */
static const struct pass_position before_early_dse = {RUN_BEFORE, LIST_EARLY, "dse", 1};
/* The last place before a function is written out for a link that may lack the plugin. */
static const struct pass_position before_streaming = {RUN_BEFORE, LIST_EARLY, "release_ssa", 1};
/* The first place after that, before GCC has folded anything. */
static const struct pass_position after_streaming = {RUN_AFTER, LIST_LATE, "fixup_cfg", 1};
/* Inlining has made counts constant, and GCC has yet to unroll or to thread jumps. */
static const struct pass_position before_unrolling = {RUN_BEFORE, LIST_LATE, "cunrolli", 1};
/* Inlining and unrolling have made masks constant, and most optimizations are still to come. */
static const struct pass_position after_inlining = {RUN_AFTER, LIST_LATE, "fre", 1};
/* Conditions have become minima, and a loop still has its one test at the top. */
static const struct pass_position before_copying_headers = {RUN_BEFORE, LIST_LATE, "ch", 1};
/* Inlining has made accesses direct, and SRA has not yet cut a union into scalars. */
static const struct pass_position before_sra = {RUN_BEFORE, LIST_LATE, "sra", 1};
/* The sanitizers see only plain accesses. The bounds warnings, which come earlier, do not. */
static const struct pass_position before_sanitizers = {RUN_BEFORE, LIST_LATE, "asan", 1};
/* The only unroller still to come follows the vectorizer, which so sees the loops first. */
static const struct pass_position before_vectorizer = {RUN_BEFORE, LIST_LATE, "ifcvt", 1};
/* The SLP vectorizer, for functions with loops and without, would regroup a reduction's lanes. */
static const struct pass_position before_each_slp = {RUN_BEFORE, LIST_LATE, "slp",
                                                     EVERY_OCCURRENCE};
/* Just before GCC lowers to scalars what the target lacks. Any earlier, the SLP vectorizer would
   undo a split; any later, no clean-up would follow. */
static const struct pass_position before_lowering = {RUN_BEFORE, LIST_LATE, "veclower2", 1};
static const struct pass_position before_lowering_at_og = {RUN_BEFORE, LIST_LATE, "veclower2", 2};
/* After the last pass that merges permutes, whatever their price. Each statement is now about one
   instruction, and only the unroller of instructions is still to come. */
static const struct pass_position after_cleanup = {RUN_BEFORE, LIST_LATE, "widening_mul", 1};
/* Every function passes here, also at -O0. */
static const struct pass_position before_last_lowering = {RUN_BEFORE, LIST_LATE, "veclower", 1};

/* The instructions are chosen, and no pass is left that would forward a spill to its reload. */
static const struct pass_position before_allocation = {RUN_BEFORE, LIST_INSNS, "ira", 1};

/* A workaround stands just before the pass that would go wrong. */
static const struct pass_position before_any_ranges = {RUN_AFTER, LIST_EARLY, "einline", 1};
static const struct pass_position before_early_alias = {RUN_BEFORE, LIST_EARLY, "ealias", 1};
static const struct pass_position after_early_alias = {RUN_AFTER, LIST_EARLY, "ealias", 1};
static const struct pass_position before_alias = {RUN_BEFORE, LIST_LATE, "alias", 1};
static const struct pass_position after_alias = {RUN_AFTER, LIST_LATE, "alias", 1};
static const struct pass_position before_pre = {RUN_BEFORE, LIST_LATE, "pre", 1};
static const struct pass_position after_pre = {RUN_AFTER, LIST_LATE, "pre", 1};
static const struct pass_position before_jamming = {RUN_BEFORE, LIST_LATE, "unrolljam", 1};
static const struct pass_position after_commoning = {RUN_AFTER, LIST_LATE, "pcom", 1};
static const struct pass_position after_each_lowering = {RUN_AFTER, LIST_LATE, "veclower2",
                                                         EVERY_OCCURRENCE};
static const struct pass_position before_each_reassoc = {RUN_BEFORE, LIST_LATE, "reassoc",
                                                         EVERY_OCCURRENCE};
static const struct pass_position before_late_reassoc = {RUN_BEFORE, LIST_LOWERED, "reassoc", 1};
static const struct pass_position before_each_late_forwprop = {RUN_BEFORE, LIST_LOWERED, "forwprop",
                                                               EVERY_OCCURRENCE};
static const struct pass_position before_selection = {RUN_BEFORE, LIST_LATE, "isel", 1};
static const struct pass_position before_expansion = {RUN_BEFORE, LIST_LATE, "optimized", 1};
static const struct pass_position before_splitting = {RUN_BEFORE, LIST_INSNS, "split1", 1};

#define PASS(name, run, position)                                                                  \
  {                                                                                                \
    name, run, &(position), NULL                                                                   \
  }
#define WORKAROUND(workaround, position)                                                           \
  {                                                                                                \
    "workaround", NULL, &(position), &(workaround)                                                 \
  }

const struct pipeline_entry pipeline[] = {
    WORKAROUND(infinite_halves, before_any_ranges),
    WORKAROUND(negated_bounds, before_any_ranges),
    WORKAROUND(spanned_fields, before_early_alias),
    WORKAROUND(after_spanned_fields, after_early_alias),
    PASS("kernel", run_kernel, after_early_fre),
    PASS("promote", retype_long_integers, before_early_dse),
    PASS("promote", forward_early_stores, before_early_dse),
    PASS("lanes", widen_early_lanes, before_early_dse),
    WORKAROUND(negated_bounds, before_early_dse),
    PASS("inline", favour_vector_functions, before_streaming),
    PASS("masked", lower_masked_for_link, before_streaming),
    PASS("lower", lower_operations_for_link, before_streaming),
    PASS("masked", resume_masked_calls, after_streaming),
    WORKAROUND(negated_bounds, after_streaming),
    PASS("lanes", widen_written_lanes, before_unrolling),
    WORKAROUND(negated_bounds, before_unrolling),
    WORKAROUND(spanned_fields, before_alias),
    WORKAROUND(after_spanned_fields, after_alias),
    PASS("masked", lower_constant_masks, after_inlining),
    PASS("masked", find_masked_accesses, before_copying_headers),
    PASS("masked", split_masked_loops, before_copying_headers),
    PASS("masked", lower_constant_masks, before_copying_headers),
    PASS("promote", retype_long_integers, before_sra),
    PASS("promote", promote_locals, before_sra),
    PASS("promote", promote_lent_vectors, before_sra),
    PASS("promote", forward_stores, before_sra),
    PASS("lanes", widen_cleaned_lanes, before_sra),
    WORKAROUND(negated_bounds, before_sra),
    WORKAROUND(cast_constructors, before_pre),
    WORKAROUND(spanned_fields, before_pre),
    WORKAROUND(after_spanned_fields, after_pre),
    PASS("masked", split_masked_loops_again, before_sanitizers),
    PASS("masked", lower_constant_masks, before_sanitizers),
    PASS("masked", lower_masked_for_sanitizers, before_sanitizers),
    WORKAROUND(overlapping_steps, before_jamming),
    WORKAROUND(after_overlapping_steps, before_vectorizer),
    PASS("widen", widen_loops, before_vectorizer),
    PASS("reduce", shorten_searches, before_vectorizer),
    PASS("unroll", unroll_short_loops, before_vectorizer),
    WORKAROUND(live_short_vectors, before_vectorizer),
    WORKAROUND(narrowed_shifts, before_vectorizer),
    WORKAROUND(overlapping_steps, before_vectorizer),
    WORKAROUND(after_overlapping_steps, after_commoning),
    PASS("lower", spell_out_reductions, before_each_slp),
    PASS("reduce", recognize_reductions, before_each_slp),
    PASS("masked", mask_fixed_lanes, before_each_slp),
    WORKAROUND(summed_booleans, before_each_slp),
    WORKAROUND(narrowed_shifts, before_each_slp),
    WORKAROUND(asm_goto_outputs, before_each_slp),

    PASS("promote", load_vectors_as_vectors, before_lowering),
    PASS("promote", retype_long_integers, before_lowering),
    PASS("promote", promote_locals, before_lowering),
    PASS("promote", forward_stores_and_arguments, before_lowering),
    PASS("lanes", widen_remaining_lanes, before_lowering),
    PASS("masked", lower_masked, before_lowering),
    PASS("idiom", part_conditional_operations, before_lowering),
    PASS("idiom", apply_rules, before_lowering),
    PASS("lower", lower_operations_without_instruction, before_lowering),
    PASS("permute", simplify_permutes, before_lowering),
    PASS("split", split_vectors, before_lowering),
    PASS("lower", lower_operations, before_lowering),
    PASS("permute", simplify_split_permutes, before_lowering),
    WORKAROUND(fence_conversions, after_each_lowering),
    WORKAROUND(infinite_halves, after_each_lowering),
    WORKAROUND(negated_bounds, after_each_lowering),
    WORKAROUND(negated_booleans, before_late_reassoc),
    WORKAROUND(shared_masks, before_each_reassoc),
    WORKAROUND(unpacked_loads, before_each_late_forwprop),
    WORKAROUND(mask_extracts, before_each_late_forwprop),
    WORKAROUND(unfence_conversions, after_cleanup),
    PASS("permute", simplify_split_permutes, after_cleanup),
    PASS("idiom", apply_late_rules, after_cleanup),
    PASS("promote", part_passed_vectors, after_cleanup),
    PASS("schedule", shorten_chains, after_cleanup),
    PASS("unroll", unroll_tight_loops, after_cleanup),

    PASS("promote", load_vectors_as_vectors, before_lowering_at_og),
    PASS("masked", lower_masked, before_lowering_at_og),
    PASS("lower", lower_operations_without_instruction, before_lowering_at_og),
    PASS("split", split_vectors, before_lowering_at_og),
    PASS("lower", lower_operations, before_lowering_at_og),

    PASS("masked", lower_masked_unoptimized, before_last_lowering),
    PASS("lower", lower_unoptimized_operations, before_last_lowering),
    PASS("split", split_unoptimized_vectors, before_last_lowering),
    PASS("lower", lower_unoptimized_operations, before_last_lowering),
    PASS("split", split_merged_permutes, before_last_lowering),
    WORKAROUND(folded_absolutes, before_last_lowering),
    WORKAROUND(spare_float_lanes, before_last_lowering),
    PASS("tune", tune_for_target, before_last_lowering),
    WORKAROUND(hoisted_comparisons, before_selection),
    WORKAROUND(sve_constructors, before_expansion),
    WORKAROUND(crossing_permutes, before_expansion),
    WORKAROUND(long_integer_extracts, before_expansion),
    WORKAROUND(short_extensions, before_expansion),
    WORKAROUND(masked_extensions, before_expansion),
    WORKAROUND(recast_conditionals, before_expansion),
    WORKAROUND(masked_extremes, before_expansion),
    WORKAROUND(chosen_constants, before_expansion),
    WORKAROUND(misdescribed_packs, before_expansion),
    WORKAROUND(reused_addresses, before_expansion),
    WORKAROUND(pushed_halves, before_expansion),
    WORKAROUND(extended_masks, before_splitting),
    PASS("schedule", fit_registers, before_allocation),
    {NULL, NULL, NULL, NULL},
};
