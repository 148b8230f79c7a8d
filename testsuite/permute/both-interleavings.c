/* The two interleavings of a pair share their first steps. */
/* No-regression test: GCC does as well by itself. */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=x86-64-v3" } */
#include "split/plain.h"

typedef VECTOR(f32, 8) floats;
typedef VECTOR(i32, 8) ints;

void interleave(floats a, floats b, floats *out)
{
  out[0] = __builtin_shuffle(a, b, (ints){0, 8, 1, 9, 2, 10, 3, 11});
  out[1] = __builtin_shuffle(a, b, (ints){4, 12, 5, 13, 6, 14, 7, 15});
}
/* { dg-final { instructions-at-most interleave 6 } } */
