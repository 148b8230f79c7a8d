/* { dg-options "-march=x86-64-v3" } */
/* { dg-require-effective-target { x86_64 && gcc>=12 } } */
/* Ideal: one vshufps. */
typedef float f32x4 __attribute__((vector_size(16)));

f32x4 f(f32x4 a, f32x4 b)
{
  f32x4 lo = __builtin_shufflevector(a, b, 0, 4, 1, 5);
  f32x4 hi = __builtin_shufflevector(a, b, 2, 6, 3, 7);
  return __builtin_shufflevector(lo, hi, 0, 4, 1, 5);
}

/* { dg-final { instructions-at-most-stock f } } */
/* { dg-final { instructions-at-most f 1 } } */
