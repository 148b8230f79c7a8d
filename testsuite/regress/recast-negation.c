/* With SVE, GCC folds a select, a bitcast and a negation into one masked negation, whose operand is
   floats and whose result is integers. */
/* { dg-do run } */
/* { dg-require-effective-target aarch64 } */
/* { dg-loop none } */
/* { dg-options "-march=armv8.2-a+sve -msve-vector-bits=256" } */
#include "split/plain.h"

typedef VECTOR(f32, 8) floats;
typedef VECTOR(i32, 8) ints;

APART void negate_where(ints *out, const floats *in, const ints *test)
{
  *out = (*test > 0) & (ints)(-*in);
}

int main(void)
{
  ints out;
  negate_where(&out, &(floats){-3, -3}, &(ints){1, 0});
  return out[0] != 0x40400000 || out[1] != 0;
}
