/* With fixed-length SVE, GCC misplaces the constants of such a register, which the split makes. */
/* { dg-do run } */
/* { dg-loop short } */
#include "split/plain.h"

typedef VECTOR(i32, 16) ints;

APART void build(ints *out, int a, int b)
{
  *out = (ints){1, 2, 3, a, b, b, b, b, a, b, 4, 5, 6, 7, 8, 9} ^ out[1];
}

int main(void)
{
  static const int expected[] = {1, 2, 3, 77, 99, 99, 99, 99, 77, 99, 4, 5, 6, 7, 8, 9};
  static ints built[2];
  build(built, 77, 99);
  for (int lane = 0; lane < 16; lane++)
    CHECK(built[0][lane] == expected[lane]);
}
