/* Scales a struct of three floats to length 1, unless it is zero. */
#include "cells.h"

struct direction {
  float u, v, w;
};
typedef struct direction In;
typedef struct direction Out;
struct params {
  float least;
};

KERNEL Out cell(In a, In b, COLUMN x, ROW y, USER user)
{
  float length = sqrtf(a.u * a.u + a.v * a.v + a.w * a.w);
  Out out = b;
  if (length > user->least) {
    out.u = a.u / length;
    out.v = a.v / length;
    out.w = a.w / length;
  }
  return out;
}

#ifndef ISPC
static In sample(void) { return (In){between(-1, 1), between(-1, 1), between(-1, 1)}; }
static void setup(struct params *p) { p->least = 0.3f; }
#endif
#include "run.h"
