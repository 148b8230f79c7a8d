/* A pair of floats raises nothing from what a permute, a constructor or a comparison has left in
   the other half of its register. */
/* { dg-do run } */
/* { dg-options "-lm" } */
/* { dg-option-sets "-O3 -fno-tree-forwprop" } */
#include <fenv.h>

#include "split/plain.h"

/* Wider than a register, since a function that the plugin does not change keeps GCC's fault. */
#ifdef __AVX512F__
#define LANES 32
#else
#define LANES 16
#endif

typedef VECTOR(f32, LANES) wide;
typedef VECTOR(f32, 2) f32x2;
typedef VECTOR(i32, 2) i32x2;
typedef VECTOR(u8, 8) u8x8;
typedef VECTOR(i8, 2) i8x2;

APART void convert_mask(i8x2 *out, const u8x8 *in)
{
  *out = __builtin_convertvector((f32x2)(in[0] == in[1]), i8x2);
}

#if __has_builtin(__builtin_shufflevector)
APART void square(f32x2 *out, const wide *in)
{
  f32x2 pair = __builtin_shufflevector(*in, *in, 8, 12);
  *out = pair * pair;
}

APART void compare(i32x2 *out, const wide *in)
{
  *out = __builtin_shufflevector(*in, *in, 0, 4) < __builtin_shufflevector(*in, *in, 10, 12);
}
#endif

int main(void)
{
  static wide large, unordered;
  for (int i = 0; i < LANES; i++) {
    large[i] = i % 2 ? 3e38F : 2;
    unordered[i] = i % 2 ? __builtin_nanf("") : 2;
  }
  static const u8x8 bytes[] = {{0}, {1, 1, 1, 1, 1, 1, 1, 1}};
  f32x2 floats;
  i32x2 mask;
  i8x2 narrow;
  feclearexcept(FE_ALL_EXCEPT);
#if __has_builtin(__builtin_shufflevector)
  square(&floats, &large);
  CHECK(!fetestexcept(FE_ALL_EXCEPT) && floats[0] == 4 && floats[1] == 4);
  compare(&mask, &unordered);
  CHECK(!fetestexcept(FE_ALL_EXCEPT) && !mask[0] && !mask[1]);
#endif
  convert_mask(&narrow, bytes);
  CHECK(!fetestexcept(FE_ALL_EXCEPT) && !narrow[0] && !narrow[1]);
  return 0;
}
