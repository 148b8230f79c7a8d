/* An operation is not redone past a call that changes the rounding mode. */
/* { dg-do run } */
/* { dg-loop none } */
/* { dg-options "-frounding-math -lm" } */
/* { dg-require-effective-target x86_64 } */
#include <fenv.h>

typedef float f32x4 __attribute__((vector_size(16)));

#define REVERSED(v) __builtin_shuffle(v, (int __attribute__((vector_size(16)))){3, 2, 1, 0})

__attribute__((noipa)) static f32x4 divide_upward(f32x4 a, f32x4 b)
{
  a = REVERSED(a);
  b = REVERSED(b);
  fesetround(FE_UPWARD);
  f32x4 quotient = a / b;
  fesetround(FE_TOWARDZERO);
  return REVERSED(quotient);
}

int main(void)
{
  return divide_upward((f32x4){1, 1, 1, 1}, (f32x4){3, 3, 3, 3})[0] != 0x1.555556p-2F;
}
