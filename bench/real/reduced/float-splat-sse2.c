/* A polynomial in a function that is called: each constant costs movss and shufps instead of a
   memory operand. */
#include "../job.h"

typedef float F __attribute__((vector_size(16)));

__attribute__((noinline)) static F poly(F x)
{
  return ((((((x * .1f + .2f) * x + .3f) * x + .4f) * x + .6f) * x + .7f) * x + .8f) * x + .9f;
}

static void float_splat_sse2(F *out, const F *in, int n)
{
  for (int k = 0; k < n; k++)
    out[k] = poly(in[k]);
}

LOOP_JOB(float_splat_sse2)
