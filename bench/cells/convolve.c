/* A sum over 5 by 5 neighbours, by nested loops whose length is known only when they run. */
#include "cells.h"

typedef float In;
typedef float Out;
struct params {
  int size;
  float weight[25], image[(WIDTH + 4) * (HEIGHT + 4)];
};

KERNEL Out cell(In a, In b, COLUMN x, ROW y, USER user)
{
  float sum = 0.0f;
  for (SAME int v = 0; v < user->size; v++)
    for (SAME int u = 0; u < user->size; u++)
      sum += user->weight[v * 5 + u] * user->image[(y + v) * (WIDTH + 4) + x + u];
  return sum;
}

#ifndef ISPC
static In sample(void) { return 0; }
static void setup(struct params *p)
{
  p->size = 5;
  for (int i = 0; i < 25; i++)
    p->weight[i] = between(0, 1);
  for (int i = 0; i < (WIDTH + 4) * (HEIGHT + 4); i++)
    p->image[i] = between(0, 1);
}
#endif
#include "run.h"
