/* Functions that are written out, to be compiled at link time or for an accelerator. The compiler
   that reads them may lack the plugin. */
#ifndef LANEWISE_IR_LINK_H
#define LANEWISE_IR_LINK_H

#include "plugin/ir/ir.h"

#ifdef __cplusplus
extern "C" {
#endif

bool ir_streams_for_link(void);
/* Will the workarounds for widened accesses run, wherever this function's early code goes? A link
   may lack the plugin, and -fipa-pta looks at all functions at once. */
bool ir_early_code_stays_guarded(void);
/* Then its code must not rest on this target's builtins. */
bool ir_streams_for_accelerator(void);

/* False if GCC by itself would not drop a deferred call, or if the call could throw. */
bool ir_can_defer_calls(void);
/* A scalar boolean that is false, unless the plugin is there to call ir_resume_deferred_calls.
   `callee` gets what ir_build_deferred_call needs. */
ir_value ir_build_plugin_test(ir_builder at, ir_value *callee);
/* A copy of the call of one of our builtins that needs no symbol, for where that test holds.
   Returns its result, if any. */
ir_value ir_build_deferred_call(ir_builder at, ir_stmt call, ir_value callee);
bool ir_is_deferred_call(ir_stmt call);
void ir_resume_deferred_calls(void);

#ifdef __cplusplus
}
#endif
#endif
