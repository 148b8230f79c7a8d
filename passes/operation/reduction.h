/* The builtins' reductions of integers, which are calls until they come here. */
#ifndef LANEWISE_OPERATION_REDUCTION_H
#define LANEWISE_OPERATION_REDUCTION_H

#include "plugin/ir/ir.h"

/* A product is made of vector statements. The others go lane by lane, as the `reduce` pass finds
   them. */
ir_value build_reduction(ir_builder at, enum ir_op reduction, ir_value vector);

#endif
