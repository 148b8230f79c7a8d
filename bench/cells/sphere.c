/* Where a ray meets a sphere: an early return, a square root and a division. */
#include "cells.h"

typedef float In;
typedef float Out;
struct params {
  float depth, radius;
};

KERNEL Out cell(In a, In b, COLUMN x, ROW y, USER user)
{
  float length = a * a + b * b + 1.0f, depth = user->depth;
  float reach = depth * depth - length * (depth * depth - user->radius * user->radius);
  if (reach < 0.0f)
    return -1.0f;
  return (depth - sqrtf(reach)) / length;
}

#ifndef ISPC
static In sample(void) { return between(-1, 1); }
static void setup(struct params *p) { *p = (struct params){3, 2}; }
#endif
#include "run.h"
