/* With AVX-512, a mask stays in its mask register. */
/* { dg-require-effective-target x86 } */
/* { dg-options "-march=x86-64-v4" } */
#include "split/plain.h"

typedef VECTOR(u8, 64) bytes;
typedef VECTOR(i32, 16) ints;
typedef VECTOR(f32, 16) floats;

bytes to_digits(bytes v) { return v + ((bytes)(v > 9) & 39); }
/* { dg-final { scan-function to_digits {vpaddb[^\n]*%k} } } */
/* { dg-final { scan-function-not to_digits {vpand} } } */
ints unless(ints a, ints b, ints c) { return a - (~(a == b) & c); }
/* { dg-final { scan-function unless {vpsubd[^\n]*%k} { target gcc>=12 } } } */

int any(floats a, floats b)
{
  ints mask = a < b;
  int found = 0;
  for (int lane = 0; lane < 16; lane++)
    found |= mask[lane];
  return found != 0;
}
/* { dg-final { scan-function-not any {vextract|vpor} } } */

floats at_most_two(floats a)
{
  ints is_less = a < 2;
  return (floats)((is_less & (ints)a) | (~is_less & (ints)((floats){0} + 2)));
}
/* { dg-final { scan-function at_most_two {vminps} } } */

ints short_factors(ints a, ints b) { return (a >> 16) * (b >> 16); }
/* { dg-final { scan-function short_factors {vpmaddwd} } } */
