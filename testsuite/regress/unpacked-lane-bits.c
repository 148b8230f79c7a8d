/* The bits of one lane of a widened load are not taken for its value. */
/* { dg-do run } */
#include "split/plain.h"

#define CASE(N, lane)                                                                              \
  APART static i64 bits_##N(const VECTOR(f32, N) * in)                                             \
  {                                                                                                \
    return ((VECTOR(i64, N)) __builtin_convertvector(*in, VECTOR(f64, N)))[lane];                  \
  }                                                                                                \
  __attribute__((constructor)) static void check_##N(void)                                         \
  {                                                                                                \
    const VECTOR(f32, N) in = (VECTOR(f32, N)){0} + 2;                                             \
    CHECK(bits_##N(&in) == 0x4000000000000000);                                                    \
  }

CASE(4, 1)
CASE(8, 2)
CASE(16, 5)
CASE(32, 30)

int main(void) { return 0; }
