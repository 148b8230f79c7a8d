/* The order of long stretches, and of the terms of a sum. */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=x86-64 -fopt-info-vec-optimized" } */
#include "inputs/hash.h"

HASH(hash) /* { dg-optimized "more vectors than registers" } */
/* { dg-final { instructions-at-most hash 1280 { target { ! gcc>=13 } } } } */

typedef VECTOR(u32, 4) quad;

quad late_term(quad *p, quad x)
{
  quad early = p[0] + p[1], other = p[2] ^ p[3];
  x = ROTATED(x, 3);
  x = ROTATED(x + 1, 3);
  quad sum = early + x;
  p[4] = early;
  return sum + other + (p[5] & p[6]); /* { dg-optimized "to add the latest last" } */
}
