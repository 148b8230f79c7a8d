/* Each of these builds, before the statement, a better way to its result, or gives none. */
#ifndef LANEWISE_IDIOMS_H
#define LANEWISE_IDIOMS_H

#include "plugin/ir/ir.h"

ir_value select_from_logic(ir_stmt stmt);
ir_value simpler_select(ir_stmt stmt);
ir_value operation_under_mask(ir_stmt stmt);
ir_value reduction_from_lanes(ir_stmt stmt);
ir_value product_of_halves(ir_stmt stmt);
ir_value saturating_pack(ir_stmt stmt);
ir_value float_extreme(ir_stmt stmt);
ir_value signed_comparison(ir_stmt stmt);
ir_value byte_shift(ir_stmt stmt);

/* A select of values of any one size, in its simplest form: perhaps a minimum or a maximum. */
ir_value build_best_select(ir_builder at, ir_value truth, ir_value yes, ir_value no);

ir_value piece_of(ir_builder at, ir_value vector, unsigned offset, unsigned size);
ir_value joined(ir_builder at, ir_type type, ir_value *pieces, unsigned count);

/* ---- For x86's own instructions ---- */

/* The size of the SSE, AVX or AVX-512 registers that hold the vector, or 0. */
unsigned x86_register(ir_value value);
/* Calls a builtin, which has a name for each of those sizes, on each register of two vectors. The
   result has the type of `a`. */
ir_value call_on_pieces(ir_builder at, const char *const names[3], ir_value a, ir_value b);
/* The IR_OR or IR_AND of one register of lanes that are 0 or -1; none on other targets. */
ir_value any_or_all_of_mask(ir_builder at, enum ir_op op, ir_value mask);

#endif
