/* A store stays before a call that touches no memory, but throws. */
/* { dg-do run } */
/* { dg-options "-fno-tree-vectorize" } */
/* { dg-loop none } */
#include "split/plain.h"

typedef i32 ints VECTOR_OF(i32, 4);

APART __attribute__((const)) int checked(int x)
{
  if (x)
    throw x;
  return x;
}

APART int stores(i32 *p, ints v, ints w, int x)
{
  p[0] = v[0] + w[0];
  p[1] = v[1] + w[1];
  int result = checked(x);
  p[2] = v[2] + w[2];
  p[3] = v[3] + w[3];
  return result;
}

int main()
{
  static i32 memory[4];
  try {
    return 1 + stores(memory, ints{1, 2, 3, 4}, ints{1, 2, 3, 4}, 1);
  } catch (int) {
    CHECK(memory[1] == 4 && memory[2] == 0);
  }
}
