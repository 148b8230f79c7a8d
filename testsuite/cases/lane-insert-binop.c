/* { dg-options "-march=x86-64-v3" } */
/* { dg-require-effective-target x86_64 } */
/* Ideal: one scalar multiply-add on x; the vector argument is unused. */
typedef float f32x8 __attribute__((vector_size(32)));

float f(f32x8 v, float x)
{
  v[5] = x;
  return (v * 3.0f + 1.0f)[5];
}

/* { dg-final { instructions-at-most-stock f } } */
/* { dg-final { instructions-at-most f 2 } } */
