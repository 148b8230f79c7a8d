/* Under -fno-trapping-math GCC takes (double)(int)x for trunc(x), which keeps a zero's sign. So the
   result of a scalar conversion that we build stands behind a fence.
   Test: regress/round-trip-loses-sign.c. */
#include "plugin/workarounds/statements.h"

const workaround round_trips = {12, 13, nullptr};

ir_value fence_truncation(ir_builder at, ir_value integer, tree from)
{
  bool may_fold = is_needed(round_trips) && !VECTOR_TYPE_P(from) && !flag_trapping_math &&
                  HONOR_SIGNED_ZEROS(from);
  return may_fold ? emit_fence(at, integer) : integer;
}
