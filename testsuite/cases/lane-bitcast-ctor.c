/* { dg-options "-march=x86-64" } */
/* { dg-require-effective-target x86_64 } */
/* Ideal: one movd from the scalar argument. */
typedef float f32x4 __attribute__((vector_size(16)));
typedef unsigned u32x4 __attribute__((vector_size(16)));

unsigned f(float x, float y, float z)
{
  f32x4 p = {x, y, z, 1.0f};
  return ((u32x4)p)[1];
}

/* No-regression test: GCC 12 does as well by itself. */
/* { dg-final { instructions-at-most-stock f } } */
/* { dg-final { instructions-at-most f 1 } } */
