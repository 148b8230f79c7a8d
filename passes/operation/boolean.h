/* Masks: integers whose lanes are -1 for true and 0 for false.

   A truth vector is lane-wide on some targets and packed bits on others, and a scalar's true is 1.
   A mask is the same everywhere, and can be cut and permuted like any data. */
#ifndef LANEWISE_TRUTH_H
#define LANEWISE_TRUTH_H

#include "plugin/ir/ir.h"

/* Is it a truth vector that no comparison on this target gives? GCC lowers those to scalars. */
bool is_foreign_truth(ir_type type);
/* `type` is an integer type whose comparison gives the type of `truth`. */
ir_value mask_of_truth(ir_builder at, ir_type type, ir_value truth);
/* The truth value that `mask` was made from, or none. */
ir_value truth_behind(ir_value mask);
/* The integers that `truth` tests as a mask is tested, for lanes that are on or else off; or none.
 */
ir_value tested_lanes(ir_value truth, bool *for_off);
ir_value truth_of_mask(ir_builder at, ir_value mask);
/* For a truth vector that is held in bits. Those beyond its lanes are undefined. */
ir_value bits_of_truth(ir_builder at, ir_value truth);
/* Do the registers of this vector type compare into mask registers, under which instructions run?
 */
bool has_mask_registers(ir_type type);

#endif
