/* A value that lives across setjmp is not read later than the source reads it. */
/* { dg-loop short } */
#include "split/plain.h"

typedef VECTOR(i32, 4) ints;

__attribute__((returns_twice)) int mark(void);
int use(int);
void take(ints);

#define COUNTED(i) i32 lane##i = __builtin_popcount(n) + v[i] * w[i]
void in_call(ints v, ints w, int n)
{
  if (mark())
    use(n);
  use(0);
  COUNTED(0);
  COUNTED(1);
  COUNTED(2);
  COUNTED(3);
  n = use(1);
  take((ints){lane0, lane1, lane2, lane3});
  use(n);
}

#define TESTED(i) i32 lane##i = n > p[i] ? p[i] * p[i] + 7 : p[i]
void in_test(const i32 *p, int n)
{
  if (mark())
    use(n);
  use(0);
  TESTED(0);
  TESTED(1);
  TESTED(2);
  TESTED(3);
  n = n * 5 + 1;
  take((ints){lane0, lane1, lane2, lane3});
  use(n);
}
