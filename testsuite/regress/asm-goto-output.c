/* Lanes that are made from an asm goto's output are there on each way out of it. */
/* { dg-do run } */
/* { dg-loop none } */
/* { dg-options "-O3 -fsanitize=bounds,alignment,null -fsanitize-undefined-trap-on-error" } */
#include "split/plain.h"

APART static void set_lanes(u8 *out, const u8 *in)
{
  for (int count = (in[1] & 1) + 1; count--; in += 64, out += 2) {
    VECTOR(i16, 32) v = {0};
    i16 output = 0;
    __asm__ goto("" : "+r"(output) : : : skip);
    v ^= output;
  skip:
    v |= output;
    VECTOR(i16, 32) w = v;
    for (int i = 0; i < 32; i++)
      w[i] ^= i;
    i16 bits = 0;
    for (u8 i = 0; i < 32; i++)
      bits ^= (u64)(w[i] != -1) << (i + 1);
    __builtin_memcpy(out, &bits, sizeof bits);
  }
}

int main(void)
{
  const u8 in[128] = {0};
  i16 bits[2];
  set_lanes((u8 *)bits, in);
  return bits[0] != -2;
}
