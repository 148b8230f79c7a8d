/* Operations that exist only on whole registers, done on each register of a wider vector. */
#ifndef LANEWISE_IDIOM_PIECES_H
#define LANEWISE_IDIOM_PIECES_H

#include "passes/operation/shorthand.h"

ir_value piece_of(ir_builder at, ir_value vector, unsigned offset, unsigned size);
ir_value joined(ir_builder at, ir_type type, ir_value *pieces, unsigned count);

/* For a lane-wise operation on vectors of one size, other than a shift. */
bool is_native_on_pieces(enum ir_op op, ir_type type);
ir_value build_on_pieces(ir_builder at, enum ir_op op, ir_type type, const ir_value *operands);

/* The size of the SSE, AVX or AVX-512 registers that hold the vector, or 0. */
unsigned x86_register(ir_value value);
/* Calls a builtin, which has a name for each of those sizes, on each register of two vectors. The
   result has the type of `a`. */
ir_value call_on_pieces(ir_builder at, const char *const names[3], ir_value a, ir_value b);

/* Where to build what depends on `value` alone. */
ir_builder outside_loop_if_possible(ir_value value, ir_stmt user);

#endif
