/* signbit gives any number but 0 for a negative float, and that number is not its truth. */
/* { dg-do run } */
/* { dg-loop short } */
#include "split/plain.h"

typedef VECTOR(i32, 4) ints;

APART ints add_sign(ints a, float number)
{
  int is_negative = __builtin_signbit(number) != 0;
  return (ints){a[0] + is_negative, a[1] + is_negative, a[2] + is_negative, a[3] + is_negative};
}

int main(void)
{
  CHECK(add_sign((ints){10, 20, 30, 40}, -1)[1] == 21);
  return 0;
}
