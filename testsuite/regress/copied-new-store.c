/* Two masked stores become one, which is then copied under the tests of its mask. */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-Og -march=x86-64-v3 -mtune=znver3" } */
/* { dg-do run } */
/* { dg-loop none } */
#include "split/plain.h"

typedef VECTOR(i8, 4) bytes;

APART bytes stored_twice(i8 *p, const i8 *q, bytes wide, bytes narrow, bytes first, bytes second)
{
  bytes mask = wide != 0;
  __builtin_masked_store(mask, first, p);
  __builtin_masked_store(mask & (narrow != 0), second, p);
  return __builtin_masked_load(mask, q, first);
}

int main(void)
{
  i8 p[4] = {0}, q[4] = {5, 6, 7, 8};
  bytes got = stored_twice(p, q, (bytes){1, 1, 0, 1}, (bytes){0, 1, 1, 0}, (bytes){1, 1, 1, 1},
                           (bytes){2, 2, 2, 2});
  CHECK(p[0] == 1 && p[1] == 2 && p[2] == 0 && p[3] == 1 && got[1] == 6 && got[2] == 1);
}
