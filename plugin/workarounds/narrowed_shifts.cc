/* GCC's vectorizers shift in the narrowest lanes that hold the value and the count, though the
   count may then pass the lane's width. x86 and AArch64 still shift all bits out, but other targets
   take the count modulo the width. So there, a shift by what may be so much loses its known range.
   Test: regress/narrowed-shifts.c, on s390x. */
#include "plugin/workarounds/statements.h"

#if defined TARGET_SSE2 || defined TARGET_SVE
static const bool wraps_counts = false;
#else
static const bool wraps_counts = true;
#endif

static void forget_range(gassign *shift)
{
  if (gimple_assign_rhs_code(shift) == RSHIFT_EXPR &&
      INTEGRAL_TYPE_P(TREE_TYPE(gimple_assign_lhs(shift))) &&
      wi::geu_p(get_nonzero_bits(gimple_assign_rhs2(shift)), BITS_PER_UNIT))
    reset_flow_sensitive_info(gimple_assign_lhs(shift));
}

static void forget_ranges()
{
  if (wraps_counts && is_our_function())
    for_each_definition<gassign, forget_range>();
}

const workaround narrowed_shifts = {GCC_OLDEST, 13, forget_ranges};
