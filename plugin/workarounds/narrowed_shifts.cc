/* GCC's vectorizers shift in the narrowest lanes that hold the value and the count, though the
   count may then pass the lane's width. x86 and AArch64 still shift all bits out, but other targets
   take the count modulo the width. So there, a count that may be so large loses its known range.
   Test: regress/narrowed-shifts.c, on s390x. */
#include "plugin/workarounds/statements.h"

#if defined TARGET_SSE2 || defined TARGET_SVE
static const bool wraps_counts = false;
#else
static const bool wraps_counts = true;
#endif

static void forget_range_of_count(gassign *shift)
{
  tree count = gimple_assign_rhs_code(shift) == RSHIFT_EXPR ? gimple_assign_rhs2(shift) : NULL_TREE;
  if (count && TREE_CODE(count) == SSA_NAME && INTEGRAL_TYPE_P(TREE_TYPE(count)) &&
      wi::geu_p(get_nonzero_bits(count), BITS_PER_UNIT))
    reset_flow_sensitive_info(count);
}

static void forget_ranges_of_counts()
{
  if (wraps_counts && is_our_function())
    for_each_definition<gassign, forget_range_of_count>();
}

const workaround narrowed_shifts = {GCC_OLDEST, 13, forget_ranges_of_counts};
