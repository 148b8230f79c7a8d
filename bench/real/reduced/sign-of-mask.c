/* Blends by the sign of a comparison's mask, in a running maximum: the second comparison is
   redundant (VOLK through SIMDe's blendv). */
#include "../job.h"
#include <xmmintrin.h>
typedef int I __attribute__((vector_size(16)));

static inline __m128 blend(__m128 a, __m128 b, __m128 by)
{
  I m = (I)by < 0;
  return (__m128)((m & (I)b) | (~m & (I)a));
}

static void sign_of_mask(__m128 *out, const __m128 *in, int n)
{
  __m128 best = in[0], where = {0}, at = {0, 1, 2, 3};
  for (int k = 0; k < n; k++, at += 4) {
    __m128 more = _mm_cmpgt_ps(in[k], best);
    where = blend(where, at, more), best = blend(best, in[k], more);
  }
  out[0] = best, out[1] = where;
}

LOOP_JOB(sign_of_mask)
