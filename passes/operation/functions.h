/* The functions of floats that GCC's own lowering cannot take apart. */
#ifndef LANEWISE_OPERATION_FUNCTIONS_H
#define LANEWISE_OPERATION_FUNCTIONS_H

#include "plugin/ir/ir.h"

/* The most lanes of `type`, down to a scalar, on which GCC has the function; 0 if there are none.
 */
unsigned lanes_of_gccs_function(enum ir_op op, ir_type type);
/* What a scalar function for each lane costs. */
unsigned cost_by_lanes(enum ir_op op, ir_type type);

typedef ir_value part_builder(ir_builder at, enum ir_op op, ir_type type, const ir_value *operands);
/* Builds an operation on `lanes` at a time, and joins the results. */
ir_value build_by_parts(ir_builder at, enum ir_op op, const ir_value *operands, unsigned lanes,
                        part_builder *build);

#endif
