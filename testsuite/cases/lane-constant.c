/* { dg-options "-march=x86-64" } */
/* { dg-require-effective-target x86_64 } */
/* Ideal: one scalar multiply by a constant. */
typedef float f32x4 __attribute__((vector_size(16)));

float f(float x)
{
  const f32x4 weights = {0.25f, 0.5f, 0.125f, 0.125f};
  return (weights * x)[2];
}

/* { dg-final { instructions-at-most-stock f } } */
/* { dg-final { instructions-at-most f 1 } } */
