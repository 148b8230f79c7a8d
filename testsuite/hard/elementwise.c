/* Lane operations whose operands and results cross abnormal edges, and in an OpenMP loop.
   No-regression test. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-options "-fopenmp-simd -fnon-call-exceptions -fexceptions -fcompare-debug --param ggc-min-expand=0 --param ggc-min-heapsize=4096 -lm" } */
#include <setjmp.h>

#include "split/plain.h"

typedef VECTOR(i16, 8) shorts;
typedef VECTOR(f32, 4) floats;

static jmp_buf place;

APART static void leave(int now)
{
  if (now)
    longjmp(place, 1);
}

APART static int jumps(shorts a, floats x, int rounds)
{
  if (setjmp(place))
    return -1;
  for (int i = 0; i < rounds; i++) {
    a = __builtin_elementwise_add_sat(a, __builtin_elementwise_bitreverse(a));
    leave(i > 9);
    x = __builtin_elementwise_floor(__builtin_elementwise_fma(x, x, x));
    a[1] = __builtin_reduce_max(a);
    leave(i > 9);
  }
  return a[1] + (int)__builtin_reduce_max(x);
}

APART static int dispatches(shorts a, int count)
{
  static void *const labels[] = {&&done, &&again};
again:
  a = __builtin_elementwise_popcount(__builtin_elementwise_add_sat(a, a));
  goto *labels[--count > 0];
done:
  return __builtin_reduce_add(a);
}

APART static float in_simd_loop(const float *x)
{
  float total = 0;
#pragma omp simd reduction(+ : total)
  for (int i = 0; i < 8; i++)
    total += __builtin_elementwise_maximum(__builtin_elementwise_round(x[i]), 1.0F);
  return total;
}

int main(void)
{
  const float x[8] = {2.5F, -3};
  return jumps((shorts){2}, (floats){1.5F}, 2) != 32767 + 12 ||
         jumps((shorts){0}, (floats){0}, 11) != -1 || dispatches((shorts){7, 1}, 2) != 3 ||
         in_simd_loop(x) != 10;
}
