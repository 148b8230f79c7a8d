/* Counts a number's digits in a local array, and returns the count of one. */
#include "cells.h"

typedef uint32_t In;
typedef int32_t Out;
struct params {
  int digits;
};

KERNEL Out cell(In a, In b, COLUMN x, ROW y, USER user)
{
  int counts[4] = {0, 0, 0, 0};
  for (SAME int i = 0; i < user->digits; i++)
    counts[a >> 2 * i & 3]++;
  return counts[b & 3];
}

#ifndef ISPC
static In sample(void) { return next_random(); }
static void setup(struct params *p) { p->digits = 6; }
#endif
#include "run.h"
