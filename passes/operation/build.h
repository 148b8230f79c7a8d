/* Builds a lane-wise operation on one register or scalar, by a short sequence where the target
   has no instruction. A comparison gives a mask, and a select takes one, of its data's lane size.
   Conversions are not done here. */
#ifndef LANEWISE_OPERATION_H
#define LANEWISE_OPERATION_H

#include "plugin/ir/ir.h"

/* In each, `data` is the type of the operands, and `count` a shift's count or else none. */
bool gcc_has_operation(enum ir_op op, ir_type data, ir_value count);
/* Or else has the target's table an instruction for exactly that type? */
bool operation_is_native(enum ir_op op, ir_type data, ir_value count);
bool operation_has_sequence(enum ir_op op, ir_type data, ir_value count);

/* What has neither is built as it is, for GCC to lower. */
ir_value build_operation(ir_builder at, enum ir_op op, ir_type result, const ir_value *operands);

/* A short vector in a whole register, whose other lanes hold anything or else repeat it. */
ir_value in_register(ir_builder at, ir_value value, ir_type type, bool repeats);

/* The result has the type of `a`, or is its mask. */
ir_value build_pair(ir_builder at, enum ir_op op, ir_value a, ir_value b);
ir_value inverted(ir_builder at, ir_value value);
ir_value select_lanes(ir_builder at, ir_value mask, ir_value yes, ir_value no);
/* The mask of the lanes whose top bit is set. */
ir_value sign_mask(ir_builder at, ir_value value);
/* (value ^ bits) - bits, unsigned: negates under a mask, and extends a sign from a single bit. */
ir_value flip_and_subtract(ir_builder at, ir_value value, ir_value bits);

#endif
