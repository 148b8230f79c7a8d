/* Shifts and rotations that the target lacks, for a vector that it can shift right by one count. */
#ifndef LANEWISE_SHIFT_H
#define LANEWISE_SHIFT_H

#include "plugin/ir/ir.h"

bool shift_has_sequence(enum ir_op op, ir_type data, ir_value count);
/* The result may have either signedness. */
ir_value build_shift_sequence(ir_builder at, enum ir_op op, ir_value value, ir_value count);
/* Lane i of `vectors[i]`, for each lane of `type`. */
ir_value each_lane_from_its_own(ir_builder at, ir_type type, const ir_value *vectors);

#endif
