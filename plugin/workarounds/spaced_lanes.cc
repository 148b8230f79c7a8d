/* With fixed-length SVE, a short vector may have its lanes spaced out over a register. GCC takes
   such a part of a plain vector through the stack, and can overwrite one part with another there.
   So no masked access is made in such parts. Test: regress/masked-in-spaced-lanes.c, with SVE. */
#include "plugin/workarounds/statements.h"

const workaround spaced_lanes = {GCC_OLDEST, GCC_NEWEST, nullptr};

bool has_spaced_lanes([[maybe_unused]] tree type)
{
#ifdef TARGET_SVE
  return is_needed(spaced_lanes) && TARGET_SVE &&
         known_lt(GET_MODE_SIZE(TYPE_MODE(type)), BYTES_PER_SVE_VECTOR);
#else
  return false;
#endif
}
