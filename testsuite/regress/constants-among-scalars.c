/* With fixed-length SVE, GCC misplaces the constants of such a register, which the split makes. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-option-sets "split=off masked=branchless" } */
#include "split/plain.h"

typedef VECTOR(i32, 16) ints;

APART void build(ints *out, int a, int b)
{
  *out = (ints){1, 2, 3, a, b, b, b, b, a, b, 4, 5, 6, 7, 8, 9} ^ out[1];
}

typedef VECTOR(i16, 32) shorts;

/* Unless it is split, GCC makes such a register of this mask's bits. */
APART void load_some(shorts *out, const i16 *from, i16 bits)
{
#define SIXTEEN_BITS 1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, -32768
  shorts wanted = ((shorts){0} + bits) & (shorts){SIXTEEN_BITS, SIXTEEN_BITS};
  shorts mask = (wanted != 0) & (shorts){0, 8, 512, 8192, 0, 0, 0, 16, -1, -1, 1024, 0, 0, 128};
  *out = __builtin_masked_load(mask, from);
}

int main(void)
{
  static const i16 numbers[32] = {FROM_32(1)};
  static shorts loaded;
  load_some(&loaded, numbers, 0x0282);
  for (int lane = 0; lane < 32; lane++)
    CHECK(loaded[lane] == (lane == 1 || lane == 7 || lane == 9 ? lane + 1 : 0));
  static const int expected[] = {1, 2, 3, 77, 99, 99, 99, 99, 77, 99, 4, 5, 6, 7, 8, 9};
  static ints built[2];
  build(built, 77, 99);
  for (int lane = 0; lane < 16; lane++)
    CHECK(built[0][lane] == expected[lane]);
}
