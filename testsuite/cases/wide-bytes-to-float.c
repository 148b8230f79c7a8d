/* { dg-options "-march=x86-64-v3" } */
/* { dg-require-effective-target x86_64 } */
/* Ideal: vpmovzxbd + vcvtdq2ps + vmulps for each half. */
typedef float f32x16 __attribute__((vector_size(64)));
typedef unsigned char u8x16 __attribute__((vector_size(16)));

void f(f32x16 *out, u8x16 px) { *out = __builtin_convertvector(px, f32x16) * (1.0f / 255.0f); }

/* { dg-final { instructions-at-most-stock f } } */
/* { dg-final { instructions-at-most f 11 } } */
