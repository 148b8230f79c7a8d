/* GCC cannot extend the lanes of a vector that is the bits of a short vector of floats. */
/* { dg-require-effective-target { x86_64 && gcc>=12 } } */
/* { dg-options "-march=sapphirerapids" } */
/* { dg-option-sets "-O1" } */
#include "split/plain.h"

#define CASE(FLOAT, N, NARROW, WIDE, ...)                                                          \
  void widen_##FLOAT##_##N##_##NARROW##_##WIDE(void *out, const VECTOR(FLOAT, 16) * in, int reset) \
  {                                                                                                \
    enum { LANES = N * sizeof(FLOAT) / sizeof(NARROW) };                                           \
    VECTOR(FLOAT, 16) v = *in;                                                                     \
    if (reset)                                                                                     \
      v = (VECTOR(FLOAT, 16)){0} + 41;                                                             \
    *(VECTOR(WIDE, LANES) *)out = __builtin_convertvector(                                         \
        (VECTOR(NARROW, LANES))__builtin_shufflevector(v, v, __VA_ARGS__), VECTOR(WIDE, LANES));   \
  }

CASE(_Float16, 2, i8, i64, 0, 1)
CASE(_Float16, 2, u8, i32, 0, 1)
CASE(_Float16, 2, i16, i64, 0, 1)
CASE(_Float16, 4, i8, i32, 0, 1, 2, 3)
CASE(_Float16, 4, u16, i64, 0, 1, 2, 3)
CASE(f32, 2, i8, i64, 0, 1)
CASE(f32, 2, u16, i32, 0, 1)
