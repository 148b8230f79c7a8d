/* { dg-options "-march=x86-64-v3" } */
/* { dg-require-effective-target x86_64 } */
/* Ideal: one broadcast, then load + fma + store for each of two ymm halves. */
typedef float f32x16 __attribute__((vector_size(64)));

void f(f32x16 *y, const f32x16 *x, float a) { *y = *x * a + *y; }

/* No-regression test: GCC 12 does as well by itself. */
/* { dg-final { instructions-at-most-stock f } } */
/* { dg-final { instructions-at-most f 7 } } */
