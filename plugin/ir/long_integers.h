/* Integers of over 8 bytes, which GCC makes of a memcpy. The rest of the IR takes them as opaque.
 */
#ifndef LANEWISE_IR_LONG_INTEGERS_H
#define LANEWISE_IR_LONG_INTEGERS_H

#include "plugin/ir/ir.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The size of one that a statement computes; 0 for any other value. */
unsigned ir_long_integer_size(ir_value value);

/* What a statement that makes or reads one does with it. */
enum ir_long_role {
  IR_LONG_COMPUTES,
  IR_LONG_COPIES, /* a copy or a PHI, whose operands ir_operand gives */
  IR_LONG_ACCESSES,
  IR_LONG_ACCESSES_LOCAL,
  IR_LONG_CASTS, /* from or to a vector */
  IR_LONG_GIVES_PART,
};
enum ir_long_role ir_long_role_of(ir_stmt stmt);

/* Makes vectors of them all. None may be computed with, or be copied to or from one that stays. */
void ir_retype_long_integers(const ir_value *values, unsigned count, ir_type vector);

#ifdef __cplusplus
}
#endif
#endif
