/* Loads four complex floats at a stride, lane by lane: each pair could be one 8-byte move (FFTW).
 */
#include "../job.h"

typedef float F __attribute__((vector_size(32)));
long step = 2;

static inline F get(const float *p, long s)
{
  return (F){p[0], p[1], p[s], p[s + 1], p[2 * s], p[2 * s + 1], p[3 * s], p[3 * s + 1]};
}

static void strided_pairs(F *out, const float *in, int n)
{
  long s = step;
  for (int k = 0; k < n; k++, in += 8)
    out[k] = get(in, s) * get(in + 64, s);
}

LOOP_JOB(strided_pairs)
