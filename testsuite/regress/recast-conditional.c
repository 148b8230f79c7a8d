/* With mask registers, GCC folds a select, a bitcast and a negation into one masked sum, whose
   operands are floats and whose result is integers. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-option-sets "split=native" "split=scalar" "split=32" } */
#include "split/plain.h"

#define CASE(N)                                                                                    \
  APART void bits_##N(VECTOR(i32, N) * out, const VECTOR(f32, N) * a, const VECTOR(f32, N) * b)    \
  {                                                                                                \
    VECTOR(f32, N) difference = 2 - *a, negated = -difference;                                     \
    *out = (negated > *b) & (VECTOR(i32, N))negated;                                               \
  }                                                                                                \
  static void check_##N(void)                                                                      \
  {                                                                                                \
    VECTOR(i32, N) out;                                                                            \
    bits_##N(&out, &(VECTOR(f32, N)){5, 5}, &(VECTOR(f32, N)){2, 4});                              \
    CHECK(out[0] == 0x40400000 && out[1] == 0);                                                    \
  }

CASE(8)
CASE(16)

int main(void)
{
  check_8();
  check_16();
}
