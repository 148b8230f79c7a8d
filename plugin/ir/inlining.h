/* Hints for GCC's inliner; for a pass among the early optimizations. */
#ifndef LANEWISE_IR_INLINING_H
#define LANEWISE_IR_INLINING_H

#include "plugin/ir/ir.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Is the function called, and declared inline or static, with nothing to say against inlining it?
 */
bool ir_may_favour_inlining(void);
/* What inlining it would multiply, and what it would add to each caller's frame, in bytes. */
unsigned ir_call_site_count(void);
int64_t ir_frame_size(void);
/* Does it return a struct of equal numbers that is aligned to its size, as a vector is? */
bool ir_returns_struct_of_lanes(void);
/* Lifts the limits on its size. A call that cannot be inlined stays, as before. */
void ir_favour_inlining(void);
/* Is it a call that will be one in the machine code too? */
bool ir_calls_function(ir_stmt stmt);

#ifdef __cplusplus
}
#endif
#endif
