/* A quotient by a divisor that differs from cell to cell, and a remainder by a constant. */
#include "cells.h"

typedef int32_t In;
typedef int32_t Out;
struct params {
  int32_t scale;
};

KERNEL Out cell(In a, In b, COLUMN x, ROW y, USER user)
{
  return a * user->scale / (b | 1) + a % 7;
}

#ifndef ISPC
static In sample(void) { return (In)(next_random() % 200) - 100; }
static void setup(struct params *p) { p->scale = 1000; }
#endif
#include "run.h"
