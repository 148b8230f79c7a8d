/* The rules that are written in C, since they search. Each builds, before the statement, a better
   way to its result, or gives none. */
#ifndef LANEWISE_REWRITES_H
#define LANEWISE_REWRITES_H

#include "passes/analysis/range.h"
#include "passes/operation/shorthand.h"
#include "passes/options.h"

typedef ir_value rewrite(ir_stmt stmt, const struct options *options);

rewrite select_from_logic, select_of_floats, mask_compared_with_zero; /* logic.c, masks.c */
rewrite narrower_arithmetic;                                          /* demote.c */
rewrite division_by_constants;                                        /* division.c */
rewrite reduction_from_lanes;                                         /* reduce.c */
rewrite saturating_pack, sum_of_neighbours, join_of_scalars;          /* pairs.c */
rewrite comparison_behind_mask, plain_form_of_builtin;                /* masks.c */
rewrite limit_before_narrowing, test_of_each_lanes_bit;               /* resized_masks.c */
rewrite lanes_left_in_place;                                          /* neighbours.c */
rewrite reversal_of_bits;                                             /* reversal.c */
rewrite conversion_of_small_integers, halves_as_floats;               /* floats.c */

/* ---- What they share ---- */

/* Where the bytes of a vector come from, before any permutes, casts, joins and extracts. */
struct byte_map origins_through_moves(ir_value value);

/* A select of values of any one size. */
ir_value build_best_select(ir_builder at, ir_value truth, ir_value yes, ir_value no);

/* For a product in 4-byte lanes of factors that fit in fewer bytes, fewer lanes with the same
   total, if an instruction adds them up; else none. */
ir_value sums_of_products(ir_stmt product, const struct options *options);

static inline bool has_one_use(ir_value value)
{
  return ir_id(value) && ir_use_count(value, 2) == 1;
}

#endif
