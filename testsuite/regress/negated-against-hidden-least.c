/* The least integer reaches a comparison of negated lanes by inlining or cloning, or in a ramp.
   GCC's own vectorizer gets this wrong wherever the plugin leaves the lanes to it. */
/* { dg-do run } */
/* { dg-loop none } */
/* { dg-options "-fno-tree-vectorize" } */
/* { dg-option-sets "-O1" "-O3" } */
#include "split/plain.h"

#define LEAST (-__INT_MAX__ - 1)
typedef VECTOR(i32, 4) quarter;

static inline quarter above(quarter lanes, quarter limits)
{
  quarter result;
  for (int i = 0; i < 4; i++)
    result[i] = lanes[i] > limits[i] ? -1 : 0;
  return result;
}

APART void inlined(const quarter *from, quarter *to)
{
  *to = above(-*from, (quarter){1, 2, LEAST, 3});
}

__attribute__((noinline)) static void cloned(const quarter *from, quarter limits, quarter *to)
{
  quarter n = -*from;
  *to =
      (quarter){-(n[0] > limits[0]), -(n[1] > limits[1]), -(n[2] > limits[2]), -(n[3] > limits[3])};
}

/* GCC holds only the first three lanes of such a constant. */
APART void against_ramp(const VECTOR(i8, 16) * from, VECTOR(i8, 16) * to)
{
  VECTOR(i8, 16) negated = -*from, result;
  for (int i = 0; i < 16; i++)
    result[i] = negated[i] > (i8)(i * 16) ? -1 : 0;
  *to = result;
}

int main(void)
{
  static quarter lanes = {5, -5, 7, 0}, greater;
  inlined(&lanes, &greater);
  CHECK(greater[2]);
  cloned(&lanes, (quarter){1, 2, LEAST, 3}, &greater);
  CHECK(greater[2]);
  VECTOR(i8, 16) zeros = {0}, bytes;
  against_ramp(&zeros, &bytes);
  CHECK(bytes[8]);
  return 0;
}
