/* C promotes the argument of __builtin_bswap16, whose two bytes alone are swapped. */
/* { dg-do run } */
#include "split/plain.h"

APART VECTOR(u16, 8) swapped(VECTOR(u16, 8) v)
{
  for (int i = 0; i < 8; i++)
    v[i] = __builtin_bswap16(v[i]);
  return v;
}

int main(void)
{
  VECTOR(u16, 8) v = swapped((VECTOR(u16, 8)){FROM_8(0x8100)});
  for (int i = 0; i < 8; i++)
    CHECK(v[i] == (i << 8 | 0x81));
}
