/* { dg-options "-march=x86-64-v3" } */
/* { dg-require-effective-target x86_64 } */
/* Ideal: two vpcmpgtd. */
typedef int i32x16 __attribute__((vector_size(64)));

void f(i32x16 *out, const i32x16 *a, const i32x16 *b) { *out = *a > *b; }

/* { dg-final { instructions-at-most-stock f } } */
/* { dg-final { instructions-at-most f 6 } } */
