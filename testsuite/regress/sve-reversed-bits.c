/* A register of fixed-length SVE must not get the builtin that reverses a scalar's bits.
   No-regression test. */
/* { dg-do compile } */
/* { dg-require-effective-target aarch64 } */
/* { dg-options "-march=armv8.2-a+sve -msve-vector-bits=256" } */
typedef unsigned char bytes __attribute__((vector_size(32)));

void reverse(bytes *v) { *v = __builtin_elementwise_bitreverse(*v); }
