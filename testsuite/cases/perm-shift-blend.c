/* { dg-options "-march=x86-64-v2" } */
/* { dg-require-effective-target { x86_64 && gcc>=12 } } */
/* Ideal: one palignr and a move into the return register. */
typedef unsigned u32x4 __attribute__((vector_size(16)));
typedef unsigned char u8x16 __attribute__((vector_size(16)));

u32x4 f(u32x4 prev, u32x4 next)
{
  const u8x16 zero = {0};
  u8x16 tail = __builtin_shufflevector((u8x16)prev, zero, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
                                       22, 23, 24, 25, 26, 27);
  u8x16 head = __builtin_shufflevector(zero, (u8x16)next, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
                                       22, 23, 24, 25, 26, 27);
  return __builtin_shufflevector((u32x4)tail, (u32x4)head, 0, 5, 6, 7);
}

/* No-regression test: GCC 12 does as well by itself. */
/* { dg-final { instructions-at-most-stock f } } */
/* { dg-final { instructions-at-most f 3 } } */
