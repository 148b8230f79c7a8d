/* { dg-options "-march=x86-64-v3" } */
/* { dg-require-effective-target { x86_64 && gcc>=12 } } */
/* Ideal: two vpermd, stored in the opposite order. */
typedef unsigned u32x16 __attribute__((vector_size(64)));

void f(u32x16 *p)
{
  *p = __builtin_shufflevector(*p, *p, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);
}

/* { dg-final { instructions-at-most-stock f } } */
/* { dg-final { instructions-at-most f 6 } } */
