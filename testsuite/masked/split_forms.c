/* Which loops are split at their mask, and what the main loop becomes. */
/* { dg-do compile } */
/* { dg-options "-fopt-info-vec-optimized-missed" } */
/* { dg-prune-output "scalar_type" } */
/* { dg-additional-options "-march=x86-64-v3" { target x86_64 } } */
#define LOOP(NAME, T, HEADER, MASK)                                                                \
  void NAME(int *p, T start, T n)                                                                  \
  {                                                                                                \
    for (HEADER) {                                                                                 \
      __builtin_masked_store(MASK, LANE, p);                                                       \
      p += 8;                                                                                      \
    }                                                                                              \
  }
#include "inputs/counted_loops.h"
/* { dg-final { scan-remark-times {counted_loops.h:\d+:\d+: optimized: lanewise: loop split} 16 { target gcc>=12 } } } */
/* GCC 11 finds the minimum in `clamped` too late. */
/* { dg-final { scan-remark-times {counted_loops.h:\d+:\d+: optimized: lanewise: loop split} 15 { target { ! gcc>=12 } } } } */

void triple(int *p, int n)
{
  for (int i = 0; i < n; i += 8) {
    i8 v = __builtin_masked_load(LANE < n - i, p + i); /* { dg-optimized "loop split" } */
    __builtin_masked_store(LANE < n - i, v + v, p + i);
  }
}
/* { dg-final { scan-function triple {\.L\d+:\n(\tv(movdqu|paddd|pslld)[^\n]*\n|\t(add|lea|cmp)[^\n]*\n)+\tjne} { target x86_64 } } } */

void between(int *p, const int *end)
{
  for (; p < end; p += 8)
    __builtin_masked_store(LANE < (int)(end - p), LANE, p); /* { dg-optimized "loop split" } */
}

i8 in_memory(const int *p, const size_t *n)
{
  i8 sum = {0};
  for (size_t i = 0; i < *n; i += 8)
    sum += __builtin_masked_load(LANE < (int)(*n - i), p + i); /* { dg-optimized "loop split" } */
  return sum;
}

void columns(int **p, int rows, int n)
{
  for (int i = 0; i < n; i += 8)
    for (int row = 0; row < rows; row++)
      __builtin_masked_store(LANE < n - i, LANE, p[row] + i); /* { dg-optimized "loop split" } */
}

void uneven(int *p, int n, int step)
{
  for (int i = 0; i < n; i += step)
    __builtin_masked_store(LANE < n - i, LANE, p + i); /* { dg-missed "does not shrink evenly" } */
}

__attribute__((optimize("Os"))) void small(int *p, int n)
{
  for (int i = 0; i < n; i += 8)
    __builtin_masked_store(LANE < n - i, LANE, p + i); /* { dg-missed "size matters" } */
}
