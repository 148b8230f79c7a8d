/* A loop of one vector operation with a variable count, which Clang unrolls (VOLK). */
#include "../job.h"

typedef float F __attribute__((vector_size(16)));

static void short_loop_unroll(F *out, const F *in, int n)
{
  for (int k = 0; k < n; k++)
    out[k] = in[k] * 3;
}

LOOP_JOB(short_loop_unroll)
