/* { dg-options "-march=x86-64-v3" } */
/* { dg-require-effective-target { x86_64 && gcc>=12 } } */
/* Ideal: vpshufb + vpermd; the merged byte mask crosses the 128-bit lanes and needs more. */
typedef unsigned char u8x32 __attribute__((vector_size(32)));
typedef unsigned u32x8 __attribute__((vector_size(32)));

u8x32 f(u8x32 rgba)
{
  u32x8 t = (u32x8)__builtin_shufflevector(rgba, rgba, 0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7,
                                           11, 15, 16, 20, 24, 28, 17, 21, 25, 29, 18, 22, 26, 30,
                                           19, 23, 27, 31);
  return (u8x32)__builtin_shufflevector(t, t, 0, 4, 1, 5, 2, 6, 3, 7);
}

/* No-regression test: the plugin must leave this as it is. */
/* { dg-final { instructions-at-most-stock f } } */
