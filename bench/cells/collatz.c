/* Steps of the Collatz sequence: a branch within a loop of varying length. */
#include "cells.h"

typedef uint32_t In;
typedef int32_t Out;
struct params {
  int limit;
};

KERNEL Out cell(In a, In b, COLUMN x, ROW y, USER user)
{
  int steps = 0;
  for (; a != 1 && steps < user->limit; steps++)
    a = (a & 1) != 0 ? 3 * a + 1 : a >> 1;
  return steps;
}

#ifndef ISPC
static In sample(void) { return next_random() % 1000 + 1; }
static void setup(struct params *p) { p->limit = 40; }
#endif
#include "run.h"
