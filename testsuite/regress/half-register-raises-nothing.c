/* Two floats in half a register are not computed together with whatever is in the other half.
   GCC's own forwprop joins two scalar conversions again, so it is off for the requested width. */
/* { dg-do run } */
/* { dg-loop none } */
/* { dg-options "-lm" } */
/* { dg-option-sets "split=64 -fno-tree-forwprop" } */
/* { dg-require-effective-target x86_64 } */
#include <fenv.h>

typedef float f32x4 __attribute__((vector_size(16)));
typedef int i32x4 __attribute__((vector_size(16)));
typedef long long i64x2 __attribute__((vector_size(16)));
typedef float f32x2 __attribute__((vector_size(8)));

#define LOW_TWICE(v) __builtin_shuffle(v, (i32x4){0, 1, 0, 1})
#define LOW_HALF(name, expression)                                                                 \
  __attribute__((noipa)) static void name(f32x4 a, f32x4 b, f32x2 *result)                         \
  {                                                                                                \
    a = LOW_TWICE(a);                                                                              \
    b = LOW_TWICE(b);                                                                              \
    *result = (f32x2)((i64x2)(expression))[0];                                                     \
  }

LOW_HALF(sum, a + b)
LOW_HALF(quotient, a / b)
LOW_HALF(less, a < b)
LOW_HALF(truncated, __builtin_convertvector(a, i32x4) + (i32x4)b)

static volatile f32x4 input = {1, 2, __builtin_nansf(""), __builtin_nansf("")};

int main(void)
{
  f32x2 result;
  feclearexcept(FE_ALL_EXCEPT);
  sum(input, input, &result);
  quotient(input, input, &result);
  less(input, input, &result);
  truncated(input, input, &result);
  return fetestexcept(FE_ALL_EXCEPT) != 0;
}
