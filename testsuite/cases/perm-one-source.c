/* { dg-options "-march=x86-64" } */
/* { dg-require-effective-target { x86_64 && gcc>=12 } } */
/* Ideal: one pshufd. */
typedef unsigned u32x4 __attribute__((vector_size(16)));

u32x4 f(u32x4 v)
{
  u32x4 rotated = __builtin_shufflevector(v, v, 1, 2, 3, 0);
  return __builtin_shufflevector(rotated, rotated, 3, 2, 1, 0);
}

/* { dg-final { instructions-at-most-stock f } } */
/* { dg-final { instructions-at-most f 1 } } */
