/* The nearest of 16 points: an inner loop that keeps a minimum and its place. */
#include "cells.h"

typedef float In;
typedef int32_t Out;
struct params {
  int count;
  float u[16], v[16];
};

KERNEL Out cell(In a, In b, COLUMN x, ROW y, USER user)
{
  float least = 1000.0f;
  int place = 0;
  for (SAME int i = 0; i < user->count; i++) {
    float du = a - user->u[i], dv = b - user->v[i];
    float distance = du * du + dv * dv;
    if (distance < least) {
      least = distance;
      place = i;
    }
  }
  return place;
}

#ifndef ISPC
static In sample(void) { return between(0, 1); }
static void setup(struct params *p)
{
  p->count = 16;
  for (int i = 0; i < 16; i++) {
    p->u[i] = between(0, 1);
    p->v[i] = between(0, 1);
  }
}
#endif
#include "run.h"
