/* The C library's functions for the lane operations that it has. */
#ifndef LANEWISE_IR_LIBRARY_H
#define LANEWISE_IR_LIBRARY_H

#include "plugin/ir/ir.h"

#ifdef __cplusplus
extern "C" {
#endif

/* False under -frounding-math, where the program may have chosen another mode. */
bool ir_rounds_to_nearest(void);

/* On scalars of `float` or `double`. */
ir_value ir_build_library_call(ir_builder at, enum ir_op op, ir_type type,
                               const ir_value *operands);

#ifdef __cplusplus
}
#endif
#endif
