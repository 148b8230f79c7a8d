/* { dg-options "-march=x86-64-v3" } */
/* { dg-require-effective-target x86_64 } */
/* Ideal: two ymm accumulators that stay in registers; nothing on the stack. */
typedef float f32x16 __attribute__((vector_size(64)));

void f(f32x16 *out, const f32x16 *a, const f32x16 *b, unsigned n)
{
  f32x16 acc = {0};
  for (unsigned i = 0; i < n; i++)
    acc += a[i] * b[i];
  *out = acc;
}

/* { dg-final { instructions-at-most-stock f } } */
/* { dg-final { instructions-at-most f 20 } } */
