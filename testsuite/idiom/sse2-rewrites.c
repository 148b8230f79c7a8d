/* Shorter ways around the instructions that SSE2 lacks. */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=x86-64" } */
#include "split/plain.h"

typedef VECTOR(i16, 8) shorts;
typedef VECTOR(i32, 4) ints;
typedef VECTOR(i32, 8) wide_ints;
typedef VECTOR(i64, 4) longs;
typedef VECTOR(f32, 4) floats;

shorts fixed_point(const wide_ints *a) { return __builtin_convertvector(*a >> 12, shorts); }
/* { dg-final { scan-function-not fixed_point {punpck} } } */
ints upper_bits(const longs *a) { return __builtin_convertvector(*a >> 20, ints); }
/* { dg-final { scan-function-not upper_bits {psra|pcmp} } } */

ints one_of_two(ints a, ints b) { return ((a > b) & 3) | (~(a > b) & 9); }
/* { dg-final { scan-function-times one_of_two {\t(pand|por|pxor)} 2 } } */

floats magnitude(floats a)
{
  ints negative = a < 0;
  return (floats)((negative & (ints)-a) | (~negative & (ints)a));
}
/* { dg-final { scan-function magnitude {maxps} } } */
floats not_for_nans(floats a)
{
  ints positive = a >= 0;
  return (floats)((positive & (ints)a) | (~positive & (ints)-a));
}
/* { dg-final { scan-function-not not_for_nans {maxps} } } */
