/* Masked stores of eight bytes, which SVE at 256 bits could do as two spaced-out halves. */
/* { dg-do run } */
/* { dg-require-effective-target aarch64 } */
/* { dg-loop none } */
/* { dg-options "-O2 -march=armv8.2-a+sve -msve-vector-bits=256" } */
/* { dg-final { scan-assembler-not {st1b\s+z\d+\.d} } } */
#include "split/plain.h"

typedef VECTOR(i8, 8) bytes;

APART void fill(i8 *to, const bytes *from, i8 count)
{
  bytes value = *from;
  for (int i = 0; i < 16; i += 8)
    __builtin_masked_store((bytes){FROM_8(0)} < (i8)(count - i), value, to + i);
}

int main(void)
{
  i8 cells[16] = {0};
  fill(cells, &(bytes){FROM_8(1)}, 14);
  for (int i = 0; i < 16; i++)
    CHECK(cells[i] == (i < 14 ? i % 8 + 1 : 0));
  return 0;
}
