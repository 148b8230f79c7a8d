/* { dg-options "-march=x86-64-v3" } */
/* { dg-require-effective-target { x86_64 && gcc>=12 } } */
/* Ideal: one xmm multiply and add; the upper halves and the concatenation are dead. */
typedef unsigned u32x4 __attribute__((vector_size(16)));
typedef unsigned u32x8 __attribute__((vector_size(32)));

u32x4 f(u32x4 lo, u32x4 hi, u32x8 k)
{
  u32x8 v = __builtin_shufflevector(lo, hi, 0, 1, 2, 3, 4, 5, 6, 7);
  v = v * k + 1;
  return __builtin_shufflevector(v, v, 0, 1, 2, 3);
}

/* { dg-final { instructions-at-most-stock f } } */
/* { dg-final { instructions-at-most f 5 } } */
