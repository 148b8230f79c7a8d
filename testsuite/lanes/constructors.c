/* Constructors, inserts and chains of tests become vector statements. */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=x86-64-v3 -fopt-info-vec-optimized" } */
#include "split/plain.h"

typedef VECTOR(f32, 4) floats;
typedef VECTOR(i32, 4) ints;
typedef VECTOR(u8, 16) bytes;

#define EACH(lane) lane(0), lane(1), lane(2), lane(3)

floats rounded(floats x)
{
#define CEILING(i) __builtin_ceilf(x[i])
  return (floats){EACH(CEILING)}; /* { dg-optimized "widened the code of 4 lanes" } */
}
/* { dg-final { instructions-at-most rounded 1 } } */

floats divided(floats a, floats b)
{
#define QUOTIENT(i) b[i] != 0 ? a[i] / b[i] : a[i]
  return (floats){EACH(QUOTIENT)};
}
/* { dg-final { scan-function-times divided {vdivps} 1 } } */
/* { dg-final { scan-function-not divided {\tj} } } */

ints inserted(ints a, ints b)
{
  a[1] = __builtin_popcount(b[1]);
  a[2] = __builtin_popcount(b[2]);
  a[3] = __builtin_popcount(b[3]);
  a[0] = __builtin_popcount(b[0]);
  return a;
}
/* { dg-final { scan-function-not inserted {popcnt} } } */

bytes half_loaded(const u8 *p) { return (bytes){p[0], p[1], p[2], p[3], p[4], p[5], p[6], p[7]}; }
/* { dg-final { instructions-at-most half_loaded 2 } } */

VECTOR(f32, 8) pairs(const f32 *p, long step)
{
#define PAIR(i) p[(i)*step], p[(i)*step + 1]
  return (VECTOR(f32, 8)){EACH(PAIR)};
}
/* { dg-final { scan-function-not pairs {vmovss|vinsertps} } } */

int all_set(ints a, ints b)
{
  ints same = a == b;
  return same[0] && same[1] && same[2] && same[3];
}
/* { dg-final { instructions-at-most all_set 5 } } */

/* The scalars stay, so a vector would only add work. */
floats shared(floats a, floats b, f32 *out)
{
  f32 x = a[0] / b[0], y = a[1] / b[1];
  out[0] = x;
  out[5] = y;
  return (floats){x, y, x, y}; /* { dg-bogus "widened" } */
}
