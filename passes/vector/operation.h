/* Builds a lane-wise operation on one register or scalar, by a short sequence where the target
   has no instruction. A comparison gives a mask, and a select takes one, of its data's lane size.
   Conversions are not done here. */
#ifndef LANEWISE_OPERATION_H
#define LANEWISE_OPERATION_H

#include "plugin/ir/ir.h"

/* In each, `data` is the type of the operands, and `count` a shift's count or else none. */
bool operation_is_native(enum ir_op op, ir_type data, ir_value count);
bool operation_has_sequence(enum ir_op op, ir_type data, ir_value count);

/* What has neither is built as it is, for GCC to lower. */
ir_value build_operation(ir_builder at, enum ir_op op, ir_type result, const ir_value *operands);

/* The result has the type of `a`, or is its mask. */
ir_value build_pair(ir_builder at, enum ir_op op, ir_value a, ir_value b);

#endif
