/* { dg-options "-march=x86-64-v3" } */
/* { dg-require-effective-target { x86_64 && gcc>=12 } } */
/* Ideal: no instruction: unzipping what was just zipped gives the first input back. */
typedef unsigned u32x8 __attribute__((vector_size(32)));

u32x8 f(u32x8 a, u32x8 b)
{
  u32x8 lo = __builtin_shufflevector(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
  u32x8 hi = __builtin_shufflevector(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
  return __builtin_shufflevector(lo, hi, 0, 2, 4, 6, 8, 10, 12, 14);
}

/* { dg-final { instructions-at-most-stock f } } */
/* { dg-final { instructions-at-most f 0 } } */
