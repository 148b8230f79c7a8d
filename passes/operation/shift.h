/* Shifts and rotations that the target lacks, for a vector that it can shift right by one count. */
#ifndef LANEWISE_SHIFT_H
#define LANEWISE_SHIFT_H

#include "plugin/ir/ir.h"

bool shift_has_sequence(enum ir_op op, ir_type data, ir_value count);
/* The result may have either signedness. */
ir_value build_shift_sequence(ir_builder at, enum ir_op op, ir_value value, ir_value count);

#endif
