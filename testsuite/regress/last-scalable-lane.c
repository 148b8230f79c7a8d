/* GCC takes a loop's last value from a lane whose number depends on the length of SVE's vectors. */
/* { dg-do compile } */
/* { dg-require-effective-target aarch64 } */
/* { dg-loop none } */
/* { dg-options "-O3 -march=armv8.2-a+sve --param=vect-partial-vector-usage=0" } */
/* { dg-additional-options "-fdump-tree-optimized" } */
int last_sum(int *restrict to, const int *restrict from, int count)
{
  int last = 0;
  for (int i = 0; i < count; i++)
    to[i] = last = from[i] + i;
  return last;
}

/* { dg-final { scan-tree-dump {BIT_FIELD_REF <\S+, 32, POLY_INT_CST} optimized } } */
