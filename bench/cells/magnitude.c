/* The length of a gradient, clamped: sqrtf, fminf and fmaxf. */
#include "cells.h"

typedef float In;
typedef float Out;
struct params {
  float gain;
};

KERNEL Out cell(In a, In b, COLUMN x, ROW y, USER user)
{
  return fminf(fmaxf(sqrtf(a * a + b * b) * user->gain, 0.1f), 1.0f);
}

#ifndef ISPC
static In sample(void) { return between(-1, 1); }
static void setup(struct params *p) { p->gain = 1.1f; }
#endif
#include "run.h"
