/* Pitfall: two folds undid each other for ever. Chains longer than any depth limit end, and are
 * right. */
/* { dg-do run } */
/* { dg-loop short } */
#include "split/plain.h"

typedef VECTOR(u32, 4) quad;

#define TIMES_4(step) step step step step
#define TIMES_64(step) TIMES_4(TIMES_4(TIMES_4(step)))
#define ROTATED(v) __builtin_shuffle(v, (quad){1, 2, 3, 0})
#define CHAINS                                                                                     \
  quad a = v[0], b = v[1];                                                                         \
  TIMES_4(TIMES_64(a = __builtin_shuffle(a, b, (quad){1, 2, 7, 0}); b = ROTATED(b); b[2] = a[1];)) \
  v[2] = a;                                                                                        \
  a = v[0];                                                                                        \
  b = v[1];                                                                                        \
  TIMES_64(a = ROTATED(a) + ROTATED(b); b = ROTATED(b - a);)                                       \
  v[0] = a;                                                                                        \
  v[1] = b

/* NOLINTBEGIN(readability-function-size) */
APART void chains(quad *v) { CHAINS; }
MODEL void model(quad *v) { CHAINS; }
/* NOLINTEND(readability-function-size) */

int main(void)
{
  quad found[3] = {{1, 20, 300, 4000}, {5, 61, 700, 8001}}, expected[3] = {found[0], found[1]};
  chains(found);
  model(expected);
  CHECK(__builtin_memcmp(found, expected, sizeof found) == 0);
  return 0;
}
