/* A large integer becomes an infinite _Float16, also once its lane is a scalar. */
/* { dg-do run } */
/* { dg-require-effective-target { x86_64 && gcc>=12 } } */
/* { dg-loop short } */
/* { dg-option-sets "split=native" "split=scalar" "split=64 -frounding-math" } */
#include "split/plain.h"

typedef _Float16 f16;

APART void are_finite(const VECTOR(u64, 4) * from, VECTOR(i64, 4) * to)
{
  VECTOR(f16, 4) halves = __builtin_convertvector(*from, VECTOR(f16, 4));
  *to = __builtin_convertvector(halves, VECTOR(f64, 4)) < 0x1p32;
}

APART f16 large_lane(const VECTOR(u64, 4) * from) { return (f16)(*from | 0xff00000000000000)[3]; }

APART int is_infinite(const VECTOR(unsigned __int128, 2) * from)
{
  return (__builtin_convertvector(*from, VECTOR(f32, 2)) > __FLT_MAX__)[1];
}

int main(void)
{
  VECTOR(u64, 4) integers = {65519, 65520, 1, ~0ull};
  VECTOR(i64, 4) finite;
  are_finite(&integers, &finite);
  CHECK(finite[0] && !finite[1] && finite[2] && !finite[3]);
  CHECK(large_lane(&integers) > 65504);
  CHECK(is_infinite(&(VECTOR(unsigned __int128, 2)){1, -1}));
  return 0;
}
