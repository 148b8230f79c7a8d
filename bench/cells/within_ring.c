/* A reduction: the total weight of the points that lie in a ring. */
#include "cells.h"

#define TOTAL
typedef float In;
typedef int32_t Out;
struct params {
  float inner, outer;
};

KERNEL Out cell(In a, In b, COLUMN x, ROW y, USER user)
{
  float square = a * a + b * b;
  if (square < user->inner || square > user->outer)
    return 0;
  return (Out)(square * 100.0f);
}

#ifndef ISPC
static In sample(void) { return between(-1, 1); }
static void setup(struct params *p) { *p = (struct params){0.2f, 0.9f}; }
#endif
#include "run.h"
