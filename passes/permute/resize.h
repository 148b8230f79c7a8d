/* A lane-wise statement's operation, on another number of lanes. Truth values are masks here. */
#ifndef LANEWISE_RESIZE_H
#define LANEWISE_RESIZE_H

#include "plugin/ir/ir.h"

/* The type of `lanes` of a value; one lane is a scalar. */
ir_type resized_type(ir_value value, unsigned lanes);
/* Is it an operation that can be done on that many lanes, with the same result in each? */
bool can_resize(ir_stmt stmt, unsigned lanes);
unsigned resized_cost(ir_stmt stmt, unsigned lanes);
/* An operand that was a scalar is passed as it was. */
ir_value build_resized(ir_builder at, ir_stmt stmt, unsigned lanes, const ir_value *operands);

#endif
