/* Calls a function for each lane: unrolled, it spills around every call (VOLK through SIMDe's
   cvtps_epi32). */
#include <math.h>
#include "../job.h"

typedef float F __attribute__((vector_size(32)));
typedef int I __attribute__((vector_size(32)));

static void lane_calls(I *out, const F *in, int n)
{
  for (int k = 0; k < n; k++) {
    F x = in[k] * 100;
    I r;
    for (int i = 0; i < 8; i++)
      r[i] = nearbyintf(x[i]);
    out[k] = r;
  }
}

LOOP_JOB(lane_calls)
