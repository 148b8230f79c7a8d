/* A union whose lanes a loop writes one by one stays in scalar registers. */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-fopt-info-vec-missed" } */
#include "split/plain.h"

void generate(VECTOR(u32, 4) * state, u32 *numbers, int count)
{
  union {
    VECTOR(u32, 4) whole;
    u32 words[4];
  } s = {*state};
  for (int i = 0; i < count; i++) {
    numbers[i] = s.words[0] + s.words[3];
    s.words[2] ^= s.words[0];
    s.words[3] ^= s.words[1];
    s.words[1] ^= s.words[2] << 9;
    s.words[0] ^= s.words[3] >> 3;
  }
  *state = s.whole;
}

/* { dg-final { scan-remark "mostly written as scalars" } } */
/* { dg-final { instructions-at-most-stock generate } } */
