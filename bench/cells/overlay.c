/* The overlay blend of two bytes: a branch, and division by 255. */
#include "cells.h"

typedef uint8_t In;
typedef uint8_t Out;
struct params {
  int middle;
};

KERNEL Out cell(In a, In b, COLUMN x, ROW y, USER user)
{
  int base = a, top = b;
  if (base < user->middle)
    return (Out)(2 * base * top / 255);
  return (Out)(255 - 2 * (255 - base) * (255 - top) / 255);
}

#ifndef ISPC
static In sample(void) { return (In)next_random(); }
static void setup(struct params *p) { p->middle = 128; }
#endif
#include "run.h"
