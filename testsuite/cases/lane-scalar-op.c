/* { dg-options "-march=x86-64" } */
/* { dg-require-effective-target x86_64 } */
/* Ideal: one addss. */
typedef float f32x4 __attribute__((vector_size(16)));

f32x4 f(f32x4 a, f32x4 b)
{
  a[0] = (a + b)[0];
  return a;
}

/* { dg-final { instructions-at-most-stock f } } */
/* { dg-final { instructions-at-most f 1 } } */
