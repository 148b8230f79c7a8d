/* With AVX-512, GCC lets the first operand of a masked minimum or maximum of 8-bit or 16-bit lanes
   stay in memory, and then has no instruction for it. So the operands are swapped, or if both are
   loaded, the first is held in a register.
   Test: regress/masked-maximum-of-load.c. */
#include "plugin/workarounds/statements.h"

#ifdef TARGET_AVX512BW
static bool may_stay_in_memory(tree value)
{
  gassign *move = safe_dyn_cast<gassign *>(unwrap(ir_definition({value})));
  if (!move || gimple_vuse(move))
    return move;
  tree_code code = gimple_assign_rhs_code(move);
  tree source = gimple_assign_rhs1(move);
  if (code == VIEW_CONVERT_EXPR || code == BIT_FIELD_REF)
    return may_stay_in_memory(TREE_OPERAND(source, 0));
  return (code == SSA_NAME || code == PAREN_EXPR || CONVERT_EXPR_CODE_P(code)) &&
         may_stay_in_memory(source);
}

static void put_register_first(gcall *call)
{
  if (!gimple_call_internal_p(call, IFN_COND_MIN) && !gimple_call_internal_p(call, IFN_COND_MAX))
    return;
  tree *first = gimple_call_arg_ptr(call, 1), *second = gimple_call_arg_ptr(call, 2),
       type = TREE_TYPE(*first);
  if (!VECTOR_INTEGER_TYPE_P(type) || element_precision(type) > 16 || !may_stay_in_memory(*first))
    return;
  if (may_stay_in_memory(*second))
    *first = emit_hidden(ir_before({call}), *first, "=v");
  else
    std::swap(*first, *second);
  update_stmt(call);
}
#else
static void put_register_first(gcall *) {}
#endif

const workaround masked_extremes = {12, 13, for_each_definition<gcall, put_register_first>};
