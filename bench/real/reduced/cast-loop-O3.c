/* Clamps floats, converts them to integers in a lane loop, and blends the bits (skcms). */
#include "../job.h"

typedef float F __attribute__((vector_size(32)));
typedef int I __attribute__((vector_size(32)));

static inline F pick(I m, F a, F b) { return (F)((m & (I)a) | (~m & (I)b)); }

static void cast_loop_o3(F *out, const F *in, int n)
{
  const F zero = {0};
  for (int k = 0; k < n; k++) {
    F x = in[k] * 1e6f;
    x = pick(x < zero, zero, x);
    x = pick(x > zero + 1e9f, zero + 1e9f, x);
    I whole;
    for (int i = 0; i < 8; i++)
      whole[i] = x[i];
    out[k] = pick(in[k] == zero, in[k], (F)whole);
  }
}

LOOP_JOB(cast_loop_o3)
