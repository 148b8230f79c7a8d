/* A divisor keeps the lane that makes it safe, although that lane of the result is not read. */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=x86-64-v2 -fopt-info-vec" } */
typedef int i32x4 __attribute__((vector_size(16)));

#define CASE(name, op)                                                                             \
  i32x4 name(i32x4 a, i32x4 b, int last)                                                           \
  {                                                                                                \
    b[3] = 1;                                                                                      \
    a = a op b;                                                                                    \
    a[3] = last;                                                                                   \
    return a;                                                                                      \
  }

CASE(quotient, /) /* { dg-bogus "dropped a change" } */
CASE(modulus, %)  /* { dg-bogus "dropped a change" } */
CASE(product, *)  /* { dg-optimized "dropped a change" } */
