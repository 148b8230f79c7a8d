/* With fixed-length SVE, GCC gets the predicate of some blends wrong, so each counts as
   unsupported.
   Test: regress/every-blend-of-eight.c. */
#include "plugin/workarounds/statements.h"

const workaround sve_blends = {GCC_OLDEST, GCC_NEWEST, nullptr};

bool is_misread_blend([[maybe_unused]] tree type, [[maybe_unused]] const vec_perm_indices &indices)
{
#ifdef TARGET_SVE
  if (!is_needed(sve_blends) || !TARGET_SVE || int_size_in_bytes(type) <= 16)
    return false;
  unsigned lanes = indices.length().to_constant();
  for (unsigned lane = 0; lane < lanes; lane++)
    if (indices[lane].to_constant() % lanes != lane)
      return false;
  return !indices.all_from_input_p(0);
#else
  return false;
#endif
}
