/* Loops with many constants, of the same values in several sizes. */
/* { dg-do run } */
/* { dg-loop short } */
#include "split/plain.h"

#define STEP(v, k) v = (v + (k)) ^ ((k) + 50);
#define STEPS(v) STEP(v, 1) STEP(v, 2) STEP(v, 3) STEP(v, 4) STEP(v, 5) STEP(v, 6)
#define MIX(T, N)                                                                                  \
  APART void mix_##T##_##N(VECTOR(T, N) * p, long count)                                           \
  {                                                                                                \
    for (long i = 0; i < count; i++) {                                                             \
      STEPS(p[i])                                                                                  \
    }                                                                                              \
  }                                                                                                \
  MODEL static void check_##T##_##N(void)                                                          \
  {                                                                                                \
    static VECTOR(T, N) mixed[2];                                                                  \
    T expected = 0;                                                                                \
    STEPS(expected)                                                                                \
    mix_##T##_##N(mixed, 2);                                                                       \
    for (int lane = 0; lane < (N); lane++)                                                         \
      CHECK(mixed[1][lane] == expected);                                                           \
  }

MIX(u64, 2)
MIX(u64, 4)
MIX(u8, 32)
MIX(u8, 16)

int main(void)
{
  check_u64_2();
  check_u64_4();
  check_u8_32();
  check_u8_16();
}
