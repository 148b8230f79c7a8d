/* { dg-options "-march=x86-64-v4" } */
/* { dg-require-effective-target x86_64 } */
/* Ideal: the value is two zmm registers on both sides of the branch. */
typedef double f64x16 __attribute__((vector_size(128)));

void f(f64x16 *out, const f64x16 *x, const f64x16 *bias)
{
  f64x16 v = *x * *x;
  if (bias)
    v += *bias;
  *out = v * 0.5;
}

/* { dg-final { instructions-at-most-stock f } } */
/* { dg-final { instructions-at-most f 13 } } */
