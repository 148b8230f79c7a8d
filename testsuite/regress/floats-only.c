/* SSE without SSE2 has vectors of floats, and none of integers to hold their masks. */
/* No-regression test: the plugin must leave this as it is. */
/* { dg-require-effective-target x86 } */
/* { dg-options "-march=x86-64 -mno-sse2 -fno-trapping-math" } */
#include "split/plain.h"

int any_less(VECTOR(f32, 4) a, VECTOR(f32, 4) b)
{
  return (a[0] < b[0]) | (a[1] < b[1]) | (a[2] < b[2]) | (a[3] < b[3]);
}
/* { dg-final { scan-function-not any_less {pcmp|pmovmskb} } } */

int first_less(const VECTOR(f32, 8) * p)
{
  VECTOR(f32, 8) a = p[0] + p[1];
  for (int lane = 0; lane < 8; lane++)
    if (a[lane] < 1)
      return lane;
  return -1;
}
/* { dg-final { scan-function-not first_less {pcmp|pmovmskb} } } */
