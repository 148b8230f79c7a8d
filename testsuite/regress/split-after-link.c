/* An operation of GCC's own that crossed the link is split into scalars that GCC has no form of. */
/* { dg-do run } */
/* { dg-loop none } */
/* { dg-options "-O0 -flto split=scalar" } */
#include "split/plain.h"

APART void rotate(VECTOR(i16, 4) * lanes, VECTOR(i16, 4) * counts)
{
  *lanes = __builtin_elementwise_fshr(*lanes, *lanes, *counts);
}

int main(void)
{
  VECTOR(i16, 4) lanes = {0x1234}, counts = {4};
  rotate(&lanes, &counts);
  CHECK(lanes[0] == 0x4123);
  return 0;
}
