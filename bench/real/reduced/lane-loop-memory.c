/* Fills the lanes of vectors in memory from eight rows, one lane at a time. */
#include "../job.h"

typedef float F __attribute__((vector_size(32)));
long row[8] = {0, 300, 600, 900, 1200, 1500, 1800, 2100};

static void lane_loop_memory(F *restrict out, const float *in, int n)
{
  for (int k = 0; k < n; k++)
    for (int i = 0; i < 8; i++)
      out[k][i] = in[row[i] + k];
}

LOOP_JOB(lane_loop_memory)
