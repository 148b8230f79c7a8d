/* Built with the plugin at -O2. */
#include "cells.h"

#define EXPAND(name) LANEWISE_EXPAND(name);
EACH_KERNEL(EXPAND)

KERNEL float itself(float a) { return a; }
static float add(float a, float b) { return a + b; }
LANEWISE_REDUCTION(sum, itself, add, 0.0f);

float sum_reduced(const float *cells, size_t count)
{
  struct lanewise_buffer in = lanewise_buffer_1d(cells, sizeof *cells, count);
  float total = 0;
  lanewise_launch_reduction(&sum_reduction, &in, 1, &total, sizeof total, NULL, NULL);
  return total;
}
