/* GCC cannot extend the lanes of a vector that is a float's bits. */
/* { dg-do run } */
#include "split/plain.h"

typedef VECTOR(i8, 4) bytes;
typedef VECTOR(i64, 4) longs;

__attribute__((noipa)) static void widen_sum(longs *out, f32 a, f32 b)
{
  union {
    f32 number;
    bytes lanes;
  } sum = {a + b};
  *out = __builtin_convertvector(sum.lanes, longs);
}

int main(void)
{
  longs found;
  widen_sum(&found, -1, -0.5F); /* 0xbfc00000 */
  int top = BIG_ENDIAN_TARGET ? 0 : 3;
  return found[top] != -0x41 || found[top ^ 1] != -0x40 || found[top ^ 2] || found[top ^ 3];
}
