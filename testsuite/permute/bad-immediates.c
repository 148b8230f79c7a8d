/* An immediate that GCC rejects is not read as a shuffle, and so is still rejected. */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-mavx2" } */
#include "split/plain.h"

typedef VECTOR(f32, 4) f32x4;
typedef VECTOR(f64, 2) f64x2;
typedef VECTOR(f64, 4) f64x4;

f32x4 four(f32x4 a, f32x4 b)
{
  return __builtin_ia32_shufps(__builtin_ia32_blendps(a, b, 0xf0), a, 0x1b); /* { dg-error "4-bit" } */
}

f64 two(f64x2 a, f64x2 b) { return __builtin_ia32_blendpd(a, b, 4)[0]; } /* { dg-error "2-bit" } */
f64 half(f64x4 a) { return __builtin_ia32_vextractf128_pd256(a, 2)[0]; } /* { dg-error "1-bit" } */
