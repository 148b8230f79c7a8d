/* { dg-options "-march=x86-64-v3" } */
/* { dg-require-effective-target x86_64 } */
/* Ideal: one vpbroadcastd and four stores. */
typedef unsigned u32x32 __attribute__((vector_size(128)));

void f(u32x32 *out, unsigned x) { *out = (u32x32){0} + x; }

/* No-regression test: GCC 12 does as well by itself. */
/* { dg-final { instructions-at-most-stock f } } */
