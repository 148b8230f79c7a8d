/* OpenMP's simd clones, simd loops and outlined regions. */
/* { dg-do run } */
/* { dg-require-effective-target openmp } */
/* { dg-options "-fopenmp" } */
/* { dg-option-sets "split=scalar" } */
/* { dg-prune-output "warning: .*simd" } */
#include "workload.h"

enum { COUNT = 67 };
static int32_t table[COUNT + LANES], results[COUNT];

#pragma omp declare simd notinbranch
#pragma omp declare simd inbranch
__attribute__((noinline)) int32_t window_ends(int32_t start)
{
  i32x16 window = __builtin_masked_load(lane_number <= start % LANES, table + start);
  window += __builtin_shuffle(window, 15 - lane_number);
  return window[0];
}

int main(void)
{
  for (int i = 0; i < COUNT + LANES; i++)
    table[i] = i * i;
#pragma omp simd
  for (int i = 0; i < COUNT; i++)
    results[i] = window_ends(i);
  for (volatile int i = 0; i < COUNT; i++)
    CHECK(results[i] == table[i] + (i % LANES == 15 ? table[i + 15] : 0));

#pragma omp parallel for num_threads(2)
  for (int steps = 0; steps <= STEPS; steps++)
    run_and_verify(steps);
  return 0;
}
