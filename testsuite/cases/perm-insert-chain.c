/* { dg-options "-march=x86-64-v2" } */
/* { dg-require-effective-target x86_64 } */
/* Ideal: one pshufd. */
typedef unsigned u32x4 __attribute__((vector_size(16)));

u32x4 f(u32x4 v)
{
  u32x4 r = v;
  r[0] = v[2];
  r[1] = v[0];
  r[2] = v[3];
  r[3] = v[1];
  return r;
}

/* No-regression test: GCC 12 does as well by itself. */
/* { dg-final { instructions-at-most-stock f } } */
/* { dg-final { instructions-at-most f 1 } } */
