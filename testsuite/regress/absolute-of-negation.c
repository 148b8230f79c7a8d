/* The absolute value of a negation, in vectors that may have no instruction for it. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-option-sets "split=16" "split=32" "split=64" } */
#include "split/plain.h"

#define CASE(T, N)                                                                                 \
  APART void absolute_##T##_##N(VECTOR(T, N) * lanes)                                              \
  {                                                                                                \
    *lanes = __builtin_elementwise_abs(-*lanes);                                                   \
  }                                                                                                \
  __attribute__((constructor)) static void check_##T##_##N(void)                                   \
  {                                                                                                \
    VECTOR(T, N) lanes = {-3, 4};                                                                  \
    absolute_##T##_##N(&lanes);                                                                    \
    CHECK(lanes[0] == 3 && lanes[1] == 4);                                                         \
  }

CASE(i8, 2)
CASE(i8, 8)
CASE(i16, 4)
CASE(i32, 2)
CASE(i64, 2)

int main(void) { return 0; }
