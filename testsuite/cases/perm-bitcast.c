/* { dg-options "-march=x86-64-v2" } */
/* { dg-require-effective-target { x86_64 && gcc>=12 } } */
/* Ideal: one pshufb that reverses all sixteen bytes. */
typedef unsigned u32x4 __attribute__((vector_size(16)));
typedef unsigned char u8x16 __attribute__((vector_size(16)));

u32x4 f(u32x4 v)
{
  u8x16 b = (u8x16)v;
  u32x4 swapped =
      (u32x4)__builtin_shufflevector(b, b, 3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12);
  return __builtin_shufflevector(swapped, swapped, 3, 2, 1, 0);
}

/* { dg-final { instructions-at-most-stock f } } */
/* { dg-final { instructions-at-most f 1 } } */
