/* A switch on part of each cell picks one of four ways to mix two numbers. */
#include "cells.h"

typedef int32_t In;
typedef int32_t Out;
struct params {
  int32_t bias;
};

KERNEL Out cell(In a, In b, COLUMN x, ROW y, USER user)
{
  switch (b & 7) {
  case 0: return a + b;
  case 1: return a * b >> 8;
  case 2:
  case 3: return a > b ? a - b : b - a;
  default: return (a ^ b) + user->bias;
  }
}

#ifndef ISPC
static In sample(void) { return (In)(next_random() % 256); }
static void setup(struct params *p) { p->bias = 3; }
#endif
#include "run.h"
