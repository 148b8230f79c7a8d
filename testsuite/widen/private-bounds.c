/* A private array is not indexed for a lane that is off, and a large one is not copied for each. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-options "-fopenmp-simd" } */
#include "split/plain.h"

APART void index_rarely(float *to, const float *from, int count, long index)
{
  float own[1];
#pragma omp simd private(own) simdlen(8)
  for (int i = 0; i < count; i++) {
    own[0] = from[i] / 3;
    float numerator = 1;
    if (from[i] < 0)
      numerator = own[index]; /* NOLINT: no lane comes here */
    to[i] = numerator / (from[i] + 1);
  }
}

APART void keep_history(float *to, const float *from, int count, int steps)
{
  float history[200000];
#pragma omp simd private(history) simdlen(8)
  for (int i = 0; i < count; i++) {
    float value = from[i];
    for (int step = 0; step < steps; step++)
      history[step] = value = value + 1;
    to[i] = history[steps / 2];
  }
}

int main(void)
{
  static float from[64], to[64];
  index_rarely(to, from, 64, __LONG_MAX__ / 4096);
  CHECK(to[9] == 1);
  keep_history(to, from, 64, 10);
  CHECK(to[9] == 6);
  return 0;
}
