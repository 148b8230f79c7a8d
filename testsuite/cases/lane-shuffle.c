/* { dg-options "-march=x86-64-v3" } */
/* { dg-require-effective-target { x86_64 && gcc>=12 } } */
/* Ideal: one scalar add of lane 0 of each input. */
typedef float f32x8 __attribute__((vector_size(32)));

float f(f32x8 a, f32x8 b)
{
  f32x8 ra = __builtin_shufflevector(a, a, 7, 6, 5, 4, 3, 2, 1, 0);
  f32x8 rb = __builtin_shufflevector(b, b, 7, 6, 5, 4, 3, 2, 1, 0);
  return (ra + rb)[7];
}

/* { dg-final { instructions-at-most-stock f } } */
/* { dg-final { instructions-at-most f 1 } } */
