/* GCC loads four _Float16 lanes without clearing the rest of their register. */
/* { dg-do run } */
/* { dg-require-effective-target { x86_64 && gcc>=12 } } */
/* { dg-loop none } */
/* { dg-options "-O2 -lm" } */
#include <fenv.h>

#include "split/plain.h"

typedef VECTOR(f32, 2) pair;
typedef VECTOR(f32, 4) block;
typedef VECTOR(_Float16, 4) loose_halves __attribute__((aligned(2)));

/* The first two arguments fill registers with NaNs, and the wide sum has the function changed. */
APART void compare(block a, block b, const loose_halves *halves, const pair *other,
                   VECTOR(i32, 2) * truth, VECTOR(i32, 16) * wide)
{
  (void)a, (void)b;
  *truth = (pair)*halves >= *other;
  (*wide) += *wide;
}

int main(void)
{
  block nans = (block){0} + __builtin_nanf("");
  loose_halves halves = {0};
  VECTOR(i32, 2) truth;
  VECTOR(i32, 16) wide = {0};
  feclearexcept(FE_ALL_EXCEPT);
  compare(nans, nans, &halves, &(pair){0}, &truth, &wide);
  CHECK(!fetestexcept(FE_INVALID) && truth[0]);
  return 0;
}
