/* A local array that is only indexed lives twice. In its second life it overwrites no other. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-option-sets "-O3 -DLENDS" } */
#include "split/plain.h"

typedef VECTOR(i32, 4) ints;

APART void fill(i32 *cells)
{
  for (int i = 0; i < 16; i++)
    cells[i] = 100;
}

APART int total(const i32 *cells)
{
  int sum = 0;
  for (int i = 0; i < 16; i++)
    sum += cells[i];
  return sum;
}

APART void look_at(const i32 *cells) { (void)cells; }

static inline ints slide(ints a, ints b, long stored_at, long read_at, int pass)
{
  i32 row[16];
  ints result;
  for (int i = 0; i < 8; i++)
    row[stored_at + i] = i < 4 ? a[i] : b[i - 4];
#ifdef LENDS
  if (!pass)
    look_at(row);
#else
  (void)pass;
#endif
  for (int i = 0; i < 4; i++)
    result[i] = row[read_at + i];
  return result;
}

APART ints slide_twice(ints a, ints b, long stored_at, long read_at, int *sum)
{
#if defined LENDS && defined __x86_64__ /* elsewhere the loop may be left to GCC, and its fault */
#pragma GCC unroll 2
#endif
  for (int pass = 0; pass < 2; pass++) {
    i32 other[16];
    if (pass)
      fill(other);
    a = slide(a, b, stored_at, read_at, pass);
    if (pass)
      *sum = total(other);
  }
  return a;
}

int main(void)
{
  int sum = 0;
  CHECK(slide_twice((ints){1, 2, 3, 4}, (ints){5, 6, 7, 8}, 1, 2, &sum)[0] == 3);
  CHECK(sum == 1600);
  return 0;
}
