/* Two lanes that are the same bits of another type give two bits of a mask at once. */
/* { dg-do run } */
/* { dg-loop none } */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-O2 split=64 -march=x86-64-v2" } */
#include "split/plain.h"

static inline f64 as_double(VECTOR(i16, 4) lanes)
{
  f64 real;
  __builtin_memcpy(&real, &lanes, sizeof real);
  return real;
}

APART u64 above_three(i16 a, i16 b)
{
  f64 x = as_double((VECTOR(i16, 4)){0, 0, a, b}), y = as_double((VECTOR(i16, 4)){0, 0, b, a});
  return __builtin_mask_bits((VECTOR(f64, 4)){y, x, y, x} > 3.0);
}

int main(void)
{
  CHECK(above_three(0x4100, 0) == 5 && above_three(0, 0x4100) == 10);
  return 0;
}
