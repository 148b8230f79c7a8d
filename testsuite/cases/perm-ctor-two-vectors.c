/* { dg-options "-march=x86-64" } */
/* { dg-require-effective-target x86_64 } */
/* Ideal: one punpckhwd. */
typedef unsigned short u16x8 __attribute__((vector_size(16)));

u16x8 f(u16x8 a, u16x8 b) { return (u16x8){a[4], b[4], a[5], b[5], a[6], b[6], a[7], b[7]}; }

/* No-regression test: GCC 12 does as well by itself. */
/* { dg-final { instructions-at-most-stock f } } */
