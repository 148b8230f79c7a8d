/* Newton's method on doubles, until each cell converges. */
#include "cells.h"

typedef double In;
typedef double Out;
struct params {
  double tolerance;
};

KERNEL Out cell(In a, In b, COLUMN x, ROW y, USER user)
{
  double root = a, change = a;
  while (change > user->tolerance) {
    change = (root - a / (root * root)) / 3;
    root -= change;
  }
  return root;
}

#ifndef ISPC
static In sample(void) { return between(1, 50); }
static void setup(struct params *p) { p->tolerance = 1e-6; }
#endif
#include "run.h"
