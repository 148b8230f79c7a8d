/* Hints for GCC's inliner. */
#include "plugin/ir/boundary.h"

#include "plugin/ir/inlining.h"
#include "plugin/ir/masked.h"

bool ir_may_favour_inlining()
{
  tree function = current_function_decl;
  bool is_offered =
      DECL_DECLARED_INLINE_P(function) || (!TREE_PUBLIC(function) && flag_inline_functions);
  return is_offered && optimize >= 2 && !optimize_size && !flag_no_inline &&
         !DECL_UNINLINABLE(function) && !DECL_DISREGARD_INLINE_LIMITS(function) &&
         !lookup_attribute("cold", DECL_ATTRIBUTES(function)) &&
         cgraph_node::get(function)->callers;
}

void ir_favour_inlining() { DECL_DISREGARD_INLINE_LIMITS(current_function_decl) = true; }

bool ir_calls_function(ir_stmt stmt)
{
  gcall *call = dyn_cast<gcall *>(unwrap(stmt));
  return call && !gimple_call_internal_p(call) && !ir_calls_target(stmt) &&
         lane_operation_called_by(call) == IR_OPAQUE && !gimple_inexpensive_call_p(call);
}
