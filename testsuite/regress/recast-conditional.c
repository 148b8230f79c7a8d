/* With mask registers, GCC folds a select, a bitcast and a negation into one masked sum, whose
   operands are floats and whose result is integers. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-option-sets "split=native" "split=scalar" "split=32" } */
#include "split/plain.h"

#define CASE(name, N, expression)                                                                  \
  APART void name(VECTOR(i32, N) * out, const VECTOR(f32, N) * a, const VECTOR(f32, N) * b)        \
  {                                                                                                \
    VECTOR(f32, N) difference = expression, negated = -difference;                                 \
    *out = (negated > *b) & (VECTOR(i32, N))negated;                                               \
  }                                                                                                \
  __attribute__((constructor)) static void check_##name(void)                                      \
  {                                                                                                \
    VECTOR(i32, N) out;                                                                            \
    name(&out, &(VECTOR(f32, N)){5, 5}, &(VECTOR(f32, N)){2, 4});                                  \
    CHECK(out[0] == 0x40400000 && out[1] == 0);                                                    \
  }

CASE(sum, 8, 2 - *a)
CASE(wide_sum, 16, 2 - *a)
CASE(fused, 8, *a **b - 13)
CASE(wide_fused, 16, *a **b - 13)

int main(void) { return 0; }
