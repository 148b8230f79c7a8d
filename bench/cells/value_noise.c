/* Four octaves of lattice noise: hashes, conversions and a loop of one length in every cell. */
#include "cells.h"

typedef float In;
typedef float Out;
struct params {
  float scale;
  int octaves;
};

static inline float corner(int u, int v)
{
  uint32_t h = (uint32_t)u * 374761393u + (uint32_t)v * 668265263u;
  h = (h ^ (h >> 13)) * 1274126177u;
  return (float)(int)(h >> 16) * 0.0000152587890625f;
}

KERNEL Out cell(In a, In b, COLUMN x, ROW y, USER user)
{
  float u = (float)(int)x * user->scale, v = (float)(int)y * user->scale, sum = 0.0f, weight = 1.0f;
  for (SAME int octave = 0; octave < user->octaves; octave++) {
    int i = (int)u, j = (int)v;
    float s = u - (float)i, t = v - (float)j;
    float top = corner(i, j) + (corner(i + 1, j) - corner(i, j)) * s;
    float bottom = corner(i, j + 1) + (corner(i + 1, j + 1) - corner(i, j + 1)) * s;
    sum += (top + (bottom - top) * t) * weight;
    u *= 2.0f;
    v *= 2.0f;
    weight *= 0.5f;
  }
  return sum;
}

#ifndef ISPC
static In sample(void) { return 0; }
static void setup(struct params *p) { *p = (struct params){0.037f, 4}; }
#endif
#include "run.h"
