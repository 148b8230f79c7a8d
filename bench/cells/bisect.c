/* A binary search of a table of 64 thresholds: a gather within a loop. */
#include "cells.h"

typedef float In;
typedef int32_t Out;
struct params {
  float threshold[64];
  int count;
};

KERNEL Out cell(In a, In b, COLUMN x, ROW y, USER user)
{
  int low = 0;
  for (SAME int step = user->count / 2; step > 0; step /= 2)
    if (user->threshold[low + step] <= a)
      low += step;
  return low;
}

#ifndef ISPC
static In sample(void) { return between(0, 1); }
static void setup(struct params *p)
{
  p->count = 64;
  for (int i = 0; i < 64; i++)
    p->threshold[i] = (float)(i * i) / 4096;
}
#endif
#include "run.h"
