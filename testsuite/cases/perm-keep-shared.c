/* { dg-options "-march=x86-64-v3" } */
/* { dg-require-effective-target { x86_64 && gcc>=12 } } */
/* Ideal: vunpcklps + vpermilps; the first result is stored anyway, so merging only adds work. */
typedef float f32x8 __attribute__((vector_size(32)));

f32x8 f(f32x8 *zipped, f32x8 a, f32x8 b)
{
  f32x8 t = __builtin_shufflevector(a, b, 0, 8, 1, 9, 4, 12, 5, 13);
  *zipped = t;
  return __builtin_shufflevector(t, t, 3, 0, 1, 2, 7, 4, 5, 6);
}

/* No-regression test: the plugin must leave this as it is. */
/* { dg-final { instructions-at-most-stock f } } */
