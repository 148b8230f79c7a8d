/* A vector of four bytes is used after the full iterations of a masked loop. */
/* { dg-do compile } */
/* { dg-require-effective-target aarch64 } */
/* { dg-loop none } */
/* { dg-options "-O3 -march=armv8.2-a+sve -fchecking" } */
#include "split/plain.h"

u16 copy(u16 *restrict to, const u16 *restrict from, i16 count)
{
  VECTOR(u16, 2) last = {0};
  for (i16 i = 0; i < 64; i += 2) {
    VECTOR(i16, 2) live = (VECTOR(i16, 2)){0, 1} + i < count;
    last = __builtin_masked_load(live, from + i);
    __builtin_masked_store(live, last, to + i);
  }
  return last[1];
}
