/* Doubles an image's size, and adds it to another: halved coordinates. */
#include "cells.h"

typedef int16_t In;
typedef int16_t Out;
struct params {
  int16_t small[WIDTH * HEIGHT / 4];
  int pitch;
};

KERNEL Out cell(In a, In b, COLUMN x, ROW y, USER user)
{
  return (Out)(a + user->small[y / 2 * user->pitch + x / 2]);
}

#ifndef ISPC
static In sample(void) { return (In)(next_random() % 1000); }
static void setup(struct params *p)
{
  p->pitch = WIDTH / 2;
  for (int i = 0; i < WIDTH * HEIGHT / 4; i++)
    p->small[i] = sample();
}
#endif
#include "run.h"
