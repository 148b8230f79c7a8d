/* Hints for GCC's inliner. */
#include "plugin/ir/boundary.h"

#include "plugin/ir/inlining.h"
#include "plugin/ir/masked.h"

#include "cfgexpand.h"

/* A favoured function that stays a call is not specialized for its callers any more. */
static bool has_callers_options(tree function)
{
  for (cgraph_edge *call = cgraph_node::get(function)->callers; call; call = call->next_caller)
    if (opts_for_fn(call->caller->decl) != opts_for_fn(function) ||
        !targetm.target_option.can_inline_p(call->caller->decl, function))
      return false;
  return true;
}

bool ir_may_favour_inlining()
{
  tree function = current_function_decl;
  bool is_offered =
      DECL_DECLARED_INLINE_P(function) || (!TREE_PUBLIC(function) && flag_inline_functions);
  return is_offered && optimize >= 2 && !optimize_size && !flag_no_inline && !flag_live_patching &&
         !DECL_UNINLINABLE(function) && !DECL_DISREGARD_INLINE_LIMITS(function) &&
         !lookup_attribute("cold", DECL_ATTRIBUTES(function)) &&
         cgraph_node::get(function)->callers && has_callers_options(function);
}

unsigned ir_call_site_count()
{
  unsigned count = 0;
  for (cgraph_edge *call = cgraph_node::get(current_function_decl)->callers; call;
       call = call->next_caller)
    count++;
  return count;
}

int64_t ir_frame_size()
{
  return estimated_stack_frame_size(cgraph_node::get(current_function_decl));
}

/* The one scalar type that `type` is made of; else null. */
static tree sole_scalar_in(tree type)
{
  if (TREE_CODE(type) == ARRAY_TYPE)
    return sole_scalar_in(TREE_TYPE(type));
  if (TREE_CODE(type) != RECORD_TYPE)
    return INTEGRAL_TYPE_P(type) || SCALAR_FLOAT_TYPE_P(type) ? TYPE_MAIN_VARIANT(type) : NULL_TREE;
  tree found = NULL_TREE;
  for (tree field = TYPE_FIELDS(type); field; field = DECL_CHAIN(field)) {
    tree scalar = TREE_CODE(field) == FIELD_DECL ? sole_scalar_in(TREE_TYPE(field)) : found;
    if (TREE_CODE(field) == FIELD_DECL && (!scalar || (found && scalar != found)))
      return NULL_TREE;
    found = scalar;
  }
  return found;
}

bool ir_returns_struct_of_lanes()
{
  tree type = TREE_TYPE(TREE_TYPE(current_function_decl));
  tree scalar =
      TREE_CODE(type) == RECORD_TYPE && COMPLETE_TYPE_P(type) ? sole_scalar_in(type) : NULL_TREE;
  return scalar && int_size_in_bytes(type) == TYPE_ALIGN_UNIT(type) &&
         int_size_in_bytes(type) > int_size_in_bytes(scalar);
}

void ir_favour_inlining() { DECL_DISREGARD_INLINE_LIMITS(current_function_decl) = true; }

bool ir_calls_function(ir_stmt stmt)
{
  gcall *call = dyn_cast<gcall *>(unwrap(stmt));
  return call && !gimple_call_internal_p(call) && !ir_calls_target(stmt) &&
         lane_operation_called_by(call) == IR_OPAQUE && !gimple_inexpensive_call_p(call);
}
