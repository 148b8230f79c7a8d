/* Each of these builds, before the statement, a better way to its result, or gives none. */
#ifndef LANEWISE_IDIOMS_H
#define LANEWISE_IDIOMS_H

#include "passes/rules/pieces.h"
#include "passes/analysis/range.h"

typedef ir_value rewrite(ir_stmt stmt);

rewrite select_from_logic;                                           /* logic.c */
rewrite simpler_select, operation_under_mask;                        /* select.c */
rewrite range_check, mask_compared_with_zero;                        /* compare.c */
rewrite signed_comparison, comparison_with_constant;                 /* compare.c */
rewrite bounded_arithmetic, average_by_bits, absolute_by_sign;       /* arithmetic.c */
rewrite narrower_arithmetic, widening_product;                       /* demote.c */
rewrite division_by_constants;                                       /* division.c */
rewrite reduction_from_lanes;                                        /* reduce.c */
rewrite product_of_halves;                                           /* half_width.c */
rewrite shift_before_truncation, saturating_pack, sum_of_neighbours; /* pack.c */
rewrite bytes_in_pairs;                                              /* bytes.c */
rewrite float_extreme, extreme_by_saturation, double_from_integer;   /* x86.c */
rewrite sum_of_bytes, select_of_constants;                           /* x86.c */

/* ---- What they share ---- */

/* A select of values of any one size, in its simplest form: perhaps a minimum or a maximum. */
ir_value build_best_select(ir_builder at, ir_value truth, ir_value yes, ir_value no);

/* `small < large`, or `<=`, of integers. */
struct order {
  ir_value small, large;
  bool is_strict;
};
bool read_order(ir_value truth, struct order *order);
/* Is `arm` the compared value, or a constant that differs from it by `step` without wrapping? */
bool stands_for(ir_value arm, ir_value compared, int step);

/* Does it only change the size or the sign of integer lanes? */
bool is_cast(ir_value value);
/* For a product in 4-byte lanes of factors that fit 2, each two neighbours' sum; else none. */
ir_value sums_of_product_pairs(ir_stmt product);

/* Can x86 add and subtract vectors of this type with saturation? */
bool has_saturation(ir_type type);
/* Stops at the limits of the type of `a`. */
ir_value build_saturating(ir_builder at, enum ir_op op, ir_value a, ir_value b);
/* The IR_OR or IR_AND of one register of lanes that are 0 or -1; none but on x86. */
ir_value any_or_all_of_mask(ir_builder at, enum ir_op op, ir_value mask);

/* For one SSE or AVX register. A mask's bytes are each 0 or -1. */
ir_value has_nonzero_byte(ir_builder at, ir_value vector, bool is_mask);

static inline bool has_one_reader(ir_value value)
{
  return ir_id(value) && ir_use_count(value, 2) == 1;
}

#endif
