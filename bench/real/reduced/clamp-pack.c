/* Joins two vectors of shorts, clamps them to 0..255 with a sign shift and an OR, and narrows them:
   one packuswb (stb_image through SIMDe). */
#include "../job.h"

typedef short H __attribute__((vector_size(16))), S __attribute__((vector_size(32)));
typedef signed char B __attribute__((vector_size(16)));

static void clamp_pack(B *out, const H *in, int n)
{
  for (int k = 0; k < n; k++) {
    S v = __builtin_shufflevector(in[k] >> 4, in[k + 1] >> 4, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11,
                                  12, 13, 14, 15);
    v &= ~(v >> 15);
    v |= v > 255;
    out[k] = __builtin_convertvector(v, B);
  }
}

LOOP_JOB(clamp_pack)
