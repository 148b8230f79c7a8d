/* A _Float16 at the end of a page is read as two bytes, also for a call of the library. */
/* { dg-do run } */
/* { dg-require-effective-target { x86 && gcc>=12 } } */
/* { dg-loop short } */
#include <sys/mman.h>

#include "split/plain.h"

typedef VECTOR(_Float16, 2) pair;

APART void multiply(const _Float16 *from, pair *to)
{
  VECTOR(i16, 2) both = {-1, -1};
  pair loaded = __builtin_masked_load(both, from);
  *to = loaded * *to;
}

int main(void)
{
  enum { PAGE = 4096 };
  char *pages = mmap(0, 2 * PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  CHECK(mprotect(pages + PAGE, PAGE, PROT_NONE) == 0);
  _Float16 *last = (_Float16 *)(pages + PAGE) - 2;
  last[0] = 2;
  last[1] = 3;
  pair product = {4, 5};
  multiply(last, &product);
  CHECK(product[0] == 8 && product[1] == 15);
  return 0;
}
