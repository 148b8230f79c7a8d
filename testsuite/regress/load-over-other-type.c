/* One load of several ints also covers a float, and so must not pass a store of floats. */
/* { dg-do run } */
/* { dg-loop short } */
#include "split/plain.h"

typedef VECTOR(i32, 4) ints;
struct mixed {
  i32 a, b;
  f32 x;
  i32 c;
};

APART ints total(const struct mixed *p, f32 *x, ints factors, int count)
{
  ints sum = {0}, whole;
  for (int i = 0; i < count; i++) {
    *x = (f32)i;
    ints products = {p->b * factors[0], p->a * factors[1], p->c * factors[2], p->a * factors[3]};
    __builtin_memcpy(&whole, p, sizeof whole);
    sum ^= products ^ whole;
    factors += 1;
  }
  return sum;
}

int main(void)
{
  struct mixed mixed = {1, 2, 8, 0};
  CHECK(total(&mixed, &mixed.x, (ints){1, 2, 3, 4}, 2)[2] == 0x3f800000);
  return 0;
}
