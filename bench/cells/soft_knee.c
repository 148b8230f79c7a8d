/* A compressor: different float arithmetic on each side of two thresholds. */
#include "cells.h"

typedef float In;
typedef float Out;
struct params {
  float knee, ratio;
};

KERNEL Out cell(In a, In b, COLUMN x, ROW y, USER user)
{
  if (a > user->knee)
    return user->knee + (a - user->knee) * user->ratio;
  if (a < -user->knee)
    return (a + user->knee) * user->ratio - user->knee;
  return a + b * 0.125f;
}

#ifndef ISPC
static In sample(void) { return between(-1, 1); }
static void setup(struct params *p) { *p = (struct params){0.4f, 0.25f}; }
#endif
#include "run.h"
