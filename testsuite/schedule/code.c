/* The order of long stretches, of the terms of a sum, and where a short loop starts. */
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

void short_loop(quad *p, int count)
{
  for (int i = 0; i < count; i++)
    p[i] += 1;
}

void scalar_loop(volatile u32 *p, int count)
{
  for (int i = 0; i < count; i++)
    p[i] += 1;
}
/* { dg-final { scan-assembler-times {\.p2align 6} 1 { target { ! gcc>=13 } } } } */
