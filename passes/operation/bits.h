/* An integer vector of up to 64 lanes as a number, with bit i set if lane i is nonzero. In both
   functions, `widest` is the size of the widest register that may be used. */
#ifndef LANEWISE_BITS_H
#define LANEWISE_BITS_H

#include "passes/operation/shorthand.h"

static inline ir_type bits_type(unsigned lanes) { return unsigned_type(lanes > 32 ? 8 : 4); }
/* The result has the bits_type. Each lane of a mask is 0 or -1. */
ir_value bits_of_lanes(ir_builder at, ir_value vector, bool is_mask, unsigned widest);
/* The lanes of a mask register that takes a piece of the vector and fills whole bytes, or 0. */
unsigned mask_register_lanes(struct ir_shape shape, unsigned widest);

/* Gives the bits of a vector whose lanes are 0 or -1, as an unsigned number. */
typedef ir_value piece_reader(ir_builder at, ir_value piece);
/* Joins the bits of each piece of `lanes`. */
ir_value read_pieces(ir_builder at, ir_value vector, unsigned lanes, piece_reader *read);

#endif
