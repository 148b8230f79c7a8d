/* Lanes that GCC compares one by one have signed booleans, which still choose between constants. */
/* { dg-do run } */
/* { dg-require-effective-target { x86_64 && gcc>=12 } } */
/* { dg-loop none } */
/* { dg-options "-O3 -march=x86-64-v4 split=off" } */
#include "split/plain.h"

typedef VECTOR(_Float16, 8) halves;
typedef VECTOR(i16, 8) shorts;

APART void choose(const halves *a, const void *bytes, i16 first, shorts *to)
{
  halves b;
  __builtin_memcpy(&b, bytes, sizeof b);
  shorts chosen = (shorts){82, 29, 75, -18, 82, 29, 75, -18} | (b <= *a), moved = chosen;
  moved[0] = first;
  moved[1] = moved[3] = moved[5] = 1;
  moved[2] = chosen[5];
  moved[4] = chosen[6];
  moved[6] = chosen[7];
  *to = moved;
}

int main(void)
{
  halves zeros = {0};
  shorts result;
  choose(&zeros, &zeros, 0, &result);
  CHECK(result[2] == -1 && result[4] == -1 && result[6] == -1);
  return 0;
}
