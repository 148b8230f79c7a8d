/* A pair of floats that a loop carries is cleared once, before the loop. */
/* { dg-require-effective-target x86_64 } */
/* { dg-skip-if "GCC clears pairs itself" { gcc>=14 } } */
#include "split/plain.h"

typedef VECTOR(f32, 2) pair;

pair total(const pair *terms, int count, pair sum)
{
  for (int i = 0; i < count; i++)
    sum += terms[i];
  return sum;
}

/* { dg-final { scan-function-times total {movq\t%xmm\d+, %xmm} 1 } } */
