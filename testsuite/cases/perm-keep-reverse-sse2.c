/* { dg-options "-march=x86-64" } */
/* { dg-require-effective-target { x86_64 && gcc>=12 } } */
/* Ideal: pshuflw + pshufhw + pshufd; GCC does the merged word mask lane by lane on SSE2. */
typedef unsigned short u16x8 __attribute__((vector_size(16)));

u16x8 f(u16x8 v)
{
  u16x8 t = __builtin_shufflevector(v, v, 3, 2, 1, 0, 7, 6, 5, 4);
  return __builtin_shufflevector(t, t, 4, 5, 6, 7, 0, 1, 2, 3);
}

/* No-regression test: the plugin must leave this as it is. */
/* { dg-final { instructions-at-most-stock f } } */
