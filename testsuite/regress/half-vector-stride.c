/* A loop that moves by half a vector sees its own stores, also once it is split at its mask. */
/* { dg-do run } */
/* { dg-loop short } */
#include "split/plain.h"

typedef VECTOR(i32, 4) ints;

#define SUM_AND_CLEAR(step)                                                                        \
  ints sum = {0};                                                                                  \
  for (int i = 0; i < count; i += 2, p += (step)) {                                                \
    ints live = (ints){0, 1, 2, 3} < count - i;                                                    \
    sum += __builtin_masked_load(live, p) * __builtin_masked_load(live, p + 2 * (step));           \
    __builtin_masked_store(live, (ints){0}, p);                                                    \
  }                                                                                                \
  return sum[0];

APART int by_constant(i32 *p, int count){SUM_AND_CLEAR(2)} APART
    int by_variable(i32 *p, int count, long step)
{
  SUM_AND_CLEAR(step)
}

int main(void)
{
  i32 first[32], second[32];
  for (int i = 0; i < 32; i++)
    first[i] = second[i] = 1;
  CHECK(by_constant(first, 20) == 1);
  CHECK(by_variable(second, 20, 2) == 1);
  return 0;
}
