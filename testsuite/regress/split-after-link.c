/* An operation of GCC's own that crossed the link is split into scalars that GCC has no form of. */
/* { dg-do run } */
/* { dg-loop none } */
/* { dg-options "-O0 -flto split=scalar" } */
#include "split/plain.h"

APART void rotate(VECTOR(i16, 4) * lanes)
{
  VECTOR(i16, 4) high = *lanes, low = *lanes, counts = {4, 4, 4, 4};
  *lanes = __builtin_elementwise_fshr(high, low, counts);
}

int main(void)
{
  VECTOR(i16, 4) lanes = {0x1234};
  rotate(&lanes);
  CHECK(lanes[0] == 0x4123);
  return 0;
}
