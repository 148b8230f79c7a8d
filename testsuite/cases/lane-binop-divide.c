/* { dg-options "-march=x86-64-v2" } */
/* { dg-require-effective-target x86_64 } */
/* Ideal: one extract and one scalar divide. */
typedef unsigned u32x4 __attribute__((vector_size(16)));

unsigned f(u32x4 a, unsigned d) { return (a / (d | 1))[2]; }

/* No-regression test: GCC 12 does as well by itself. */
/* { dg-final { instructions-at-most-stock f } } */
