/* Stores of neighbouring lanes become one. */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=x86-64-v3 -fno-tree-vectorize -fopt-info-vec-optimized" } */
#include "split/plain.h"

typedef VECTOR(f32, 4) floats;

void pairs(f32 *p, long step, floats v)
{
  p[step] = v[2];
  p[step + 1] = v[3]; /* { dg-optimized "widened the stores of 2 lanes" } */
  p[0] = v[0];
  p[1] = v[1];
}
/* { dg-final { instructions-at-most pairs 3 } } */

void in_place(f32 *p, floats v)
{
  p[0] = __builtin_floorf(p[0] * v[0]);
  p[1] = __builtin_floorf(p[1] * v[1]);
  p[2] = __builtin_floorf(p[2] * v[2]);
  p[3] = __builtin_floorf(p[3] * v[3]);
}
/* { dg-final { instructions-at-most in_place 3 } } */

void read_between(f32 *p, const f32 *q, floats v)
{
  p[0] = v[0];
  p[1] = v[1] + *q; /* { dg-bogus "widened" } */
}

floats conjugate(floats v) { return (floats){v[0], -v[1], v[2], -v[3]}; }
/* { dg-final { instructions-at-most conjugate 2 } } */
