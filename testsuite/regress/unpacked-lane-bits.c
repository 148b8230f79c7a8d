/* The bits of one lane of a widened load are not taken for its value. */
/* { dg-do run } */
/* { dg-option-sets "permute=off" "split=off permute=off" } */
#include "split/plain.h"

#define CASE(N)                                                                                    \
  APART static void bits_##N(volatile i64 *out, const VECTOR(f32, N) * in)                         \
  {                                                                                                \
    VECTOR(i64, N) bits = (VECTOR(i64, N)) __builtin_convertvector(*in, VECTOR(f64, N));           \
    _Pragma("GCC unroll 16") for (int i = 0; i < N; i++) out[i] = bits[i];                         \
  }                                                                                                \
  __attribute__((constructor)) static void check_##N(void)                                         \
  {                                                                                                \
    const VECTOR(f32, N) in = (VECTOR(f32, N)){0} + 2;                                             \
    i64 out[N];                                                                                    \
    bits_##N(out, &in);                                                                            \
    for (int i = 0; i < N; i++)                                                                    \
      CHECK(out[i] == 0x4000000000000000);                                                         \
  }

CASE(4)
CASE(8)
CASE(16)

APART static i64 one_lane(const VECTOR(f32, 4) * in)
{
  return ((VECTOR(i64, 4)) __builtin_convertvector(*in, VECTOR(f64, 4)))[1];
}

int main(void) { return one_lane(&(VECTOR(f32, 4)){1, 2, 3, 4}) != 0x4000000000000000; }
