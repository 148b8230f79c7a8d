/* { dg-options "-march=x86-64-v3" } */
/* { dg-require-effective-target x86_64 } */
/* Ideal: one extract and one imul in place of the emulated 64-bit vector multiply. */
typedef unsigned long long u64x4 __attribute__((vector_size(32)));

unsigned long long f(u64x4 h) { return (h * 0x9e3779b97f4a7c15ull)[1]; }

/* { dg-final { instructions-at-most-stock f } } */
/* { dg-final { instructions-at-most f 3 } } */
