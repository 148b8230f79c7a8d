/* Under -ffast-math, the C library's functions are glibc's for vectors. */
/* Tests no pass. */
/* { dg-do run } */
/* { dg-loop none } */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-ffast-math -fdump-tree-optimized -lm" } */
#include <math.h>

#include "split/plain.h"

typedef VECTOR(f32, 4) floats;
typedef VECTOR(f64, 8) doubles;

APART floats sines(floats v) { return __builtin_elementwise_sin(v); }
APART void powers(doubles *v, const doubles *w) { *v = __builtin_elementwise_pow(*v, *w); }
APART floats nearest(floats v) { return __builtin_elementwise_rint(v + 1); }
/* { dg-final { scan-function-dump sines {sinf\.simdclone} optimized } } */
/* { dg-final { scan-function-dump powers {pow\.simdclone} optimized } } */

int main(void)
{
  doubles v = {1, 2, 3, 4, 5, 6, 7, 2}, w = {2, 2, 2, 2, 2, 2, 2, 10};
  powers(&v, &w);
  return fabsf(sines((floats){0, 0, 0, 1.5707963F})[3] - 1) > 1e-5F || fabs(v[2] - 9) > 1e-9 ||
         fabs(v[7] - 1024) > 1e-9 || nearest((floats){1.75F})[0] != 3;
}
