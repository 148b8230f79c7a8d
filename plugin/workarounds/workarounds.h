/* Ways around faults of GCC's own, which our code would expose. The file that defines each says
   what the fault is, and names the test that shows it. */
#ifndef LANEWISE_WORKAROUNDS_H
#define LANEWISE_WORKAROUNDS_H

#ifdef __cplusplus
extern "C" {
#endif

enum { GCC_OLDEST = 11, GCC_NEWEST = 99 };

struct workaround {
  unsigned first_gcc, last_gcc; /* the major versions that have the fault */
  void (*run)(void);            /* null if it is no pass, and the boundary calls it */
};

/* NOLINTBEGIN(bugprone-dynamic-static-initializers): each is defined by constants */
extern const struct workaround asm_goto_outputs, cast_constructors, fence_conversions,
    unfence_conversions, spare_float_lanes, masked_extensions, unpacked_loads, mask_extracts,
    negated_booleans, summed_booleans, crossing_permutes, long_integer_extracts, short_extensions,
    recast_conditionals, masked_extremes, sve_blends, masked_addresses, masked_sizes, round_trips,
    byte_booleans, cloned_booleans, infinite_halves, narrowed_shifts, extended_masks, pushed_halves,
    live_short_vectors, hoisted_comparisons, negated_bounds, chosen_constants, overlapping_steps,
    after_overlapping_steps, misdescribed_packs, spaced_lanes, folded_absolutes, reused_addresses,
    spanned_fields, after_spanned_fields, shared_masks, sve_constructors;
/* NOLINTEND(bugprone-dynamic-static-initializers) */

#ifdef __cplusplus
}
#endif
#endif
