/* { dg-options "-march=x86-64-v3" } */
/* { dg-require-effective-target { x86_64 && gcc>=12 } } */
/* Ideal: two vshufps + two vpermpd. */
typedef float f32x8 __attribute__((vector_size(32)));
typedef float f32x16 __attribute__((vector_size(64)));

void f(f32x8 *re, f32x8 *im, const f32x16 *z)
{
  f32x16 v = *z;
  *re = __builtin_shufflevector(v, v, 0, 2, 4, 6, 8, 10, 12, 14);
  *im = __builtin_shufflevector(v, v, 1, 3, 5, 7, 9, 11, 13, 15);
}

/* { dg-final { instructions-at-most-stock f } } */
/* { dg-final { instructions-at-most f 8 } } */
