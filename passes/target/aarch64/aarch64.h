/* The parts of the target for little-endian NEON. target.h says what each does. */
#ifndef LANEWISE_TARGET_AARCH64_H
#define LANEWISE_TARGET_AARCH64_H

#include "passes/target/instructions.h"
#include "passes/target/target.h"

extern const struct target aarch64_target;

/* instructions.c */
extern const struct instruction_table aarch64_instructions;

/* masks.c */
ir_value aarch64_bits_of_mask(ir_builder at, ir_value mask, unsigned widest);
ir_value aarch64_any_or_all_of_mask(ir_builder at, enum ir_op op, ir_value mask);
ir_value aarch64_has_nonzero_byte(ir_builder at, ir_value vector, bool is_mask);

#endif
