/* { dg-options "-march=x86-64-v3" } */
/* { dg-require-effective-target x86_64 } */
/* Ideal: one vpextrw. */
typedef unsigned short u16x8 __attribute__((vector_size(16)));
typedef unsigned u32x8 __attribute__((vector_size(32)));

unsigned f(u16x8 v) { return __builtin_convertvector(v, u32x8)[5]; }

/* { dg-final { instructions-at-most-stock f } } */
/* { dg-final { instructions-at-most f 1 } } */
