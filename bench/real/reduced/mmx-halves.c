/* Joins the low halves of two vectors, taken with _mm_movepi64_pi64, as SIMDe's vget_low does
   (BLAKE3's NEON transpose). */
#include "../job.h"
#include <emmintrin.h>
typedef unsigned V __attribute__((vector_size(16))), H __attribute__((vector_size(8)));

static inline H low(V v) { return (H)_mm_movepi64_pi64((__m128i)v); }

static inline H high(V v) { return __builtin_shufflevector(v, v, 2, 3); }
#define JOIN(a, b) __builtin_shufflevector(a, b, 0, 1, 2, 3)

static void mmx_halves(V *out, const V *in, int n)
{
  for (int k = 0; k < n; k++, in += 4, out += 4) {
    V a = __builtin_shufflevector(in[0], in[1], 0, 4, 2, 6),
      b = __builtin_shufflevector(in[0], in[1], 1, 5, 3, 7);
    V c = __builtin_shufflevector(in[2], in[3], 0, 4, 2, 6),
      d = __builtin_shufflevector(in[2], in[3], 1, 5, 3, 7);
    out[0] = JOIN(low(a), low(c)), out[1] = JOIN(low(b), low(d)), out[2] = JOIN(high(a), high(c)),
    out[3] = JOIN(high(b), high(d));
  }
}

LOOP_JOB(mmx_halves)
