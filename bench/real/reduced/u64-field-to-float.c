/* Turns a 16-bit field of 64-bit lanes into floats: the range is known, so 32-bit conversion would
   do (skcms). */
#include "../job.h"

typedef float F __attribute__((vector_size(32)));
typedef unsigned long L __attribute__((vector_size(64)));

static void u64_field_to_float(F *out, const L *in, int n)
{
  for (int k = 0; k < n; k++) {
    L field = in[k] >> 16 & 0xffff;
    F x;
    for (int i = 0; i < 8; i++)
      x[i] = field[i];
    out[k] = x * (1 / 65535.f);
  }
}

LOOP_JOB(u64_field_to_float)
