/* A comparison or conversion that a branch skips raises nothing, though its loop could hoist it. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-options "-fopenmp-simd -lm" } */
/* { dg-additional-options "-march=x86-64-v4" { target x86_64 } } */
#include <fenv.h>

#include "split/plain.h"

enum { CELLS = 64 };

APART void count(u32 *to, const f32 *from, const u32 *wanted, int rounds, f32 limit)
{
#pragma omp simd
  for (int x = 0; x < CELLS; x++) {
    u32 sum = 1;
    f32 cell = from[x];
    for (int i = 0; i < rounds; i++) {
      sum *= 3;
      if (wanted[i] & 1 && cell < limit)
        sum += 5;
      if (wanted[i] & 2)
        sum ^= (u32)(i32)cell;
    }
    to[x] = sum;
  }
}

int main(void)
{
  u32 sums[CELLS], wanted[3] = {0};
  f32 cells[CELLS];
  for (int x = 0; x < CELLS; x++)
    cells[x] = __builtin_nanf("");
  feclearexcept(FE_ALL_EXCEPT);
  count(sums, cells, wanted, 3, 1);
  CHECK(!fetestexcept(FE_INVALID) && sums[0] == 27);
  return 0;
}
