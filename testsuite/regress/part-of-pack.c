/* A part of a saturating pack is right, though GCC takes the pack for a plain truncation. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-additional-options "-march=x86-64-v4" { target x86_64 } } */
#include "split/plain.h"

#define CLAMPED(N, value, low, high)                                                               \
  __builtin_elementwise_min(__builtin_elementwise_max(value, (VECTOR(i32, N)){0} + (low)),         \
                            (VECTOR(i32, N)){0} + (high))

#define CASE(N, T, low, high, lane)                                                                \
  APART T part_##N##_##T##_##lane(const VECTOR(i32, N) * lanes)                                    \
  {                                                                                                \
    return __builtin_convertvector(CLAMPED(N, *lanes, low, high), VECTOR(T, N))[lane];             \
  }                                                                                                \
  __attribute__((constructor)) static void check_##N##_##T##_##lane(void)                          \
  {                                                                                                \
    VECTOR(i32, N) lanes = {0};                                                                    \
    lanes[lane] = -70000;                                                                          \
    CHECK(part_##N##_##T##_##lane(&lanes) == (low));                                               \
  }

CASE(8, u16, 0, 65535, 0)
CASE(16, u16, 0, 65535, 0)
CASE(16, u16, 0, 65535, 9)
CASE(16, i16, -32768, 32767, 9)
CASE(32, u16, 0, 65535, 0)

APART i16 positive_sum(const VECTOR(i16, 16) * lanes, i16 addend)
{
  VECTOR(i64, 16) sum = __builtin_convertvector(*lanes, VECTOR(i64, 16)) + addend;
  return __builtin_convertvector(sum & (sum > 0), VECTOR(i16, 16))[0];
}

int main(void)
{
  CHECK(positive_sum(&(VECTOR(i16, 16)){-5}, 1) == 0);
  return 0;
}
