/* { dg-options "-march=x86-64-v2" } */
/* { dg-require-effective-target { x86_64 && gcc>=12 } } */
/* Ideal: one shuffle of a; the multiply and the blend are dead. */
typedef unsigned u32x4 __attribute__((vector_size(16)));

u32x4 f(u32x4 a, u32x4 b)
{
  u32x4 mixed = __builtin_shufflevector(a, b * b, 0, 5, 2, 7);
  return __builtin_shufflevector(mixed, mixed, 2, 2, 0, 0);
}

/* { dg-final { instructions-at-most-stock f } } */
/* { dg-final { instructions-at-most f 1 } } */
