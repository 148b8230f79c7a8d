/* Once these loops are unrolled, GCC 12's SLP vectorizer would count each true as -1. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-option-sets "split=128" "permute=off" } */
#include "split/plain.h"

#define COUNT_ZEROS(T, lanes)                                                                      \
  APART T zeros_##T##_##lanes(const VECTOR(T, lanes) * in)                                         \
  {                                                                                                \
    VECTOR(T, lanes) v = in[0] ^ in[1];                                                            \
    T zeros = 0;                                                                                   \
    for (int lane = 0; lane < (lanes); lane++)                                                     \
      zeros += v[lane] == 0;                                                                       \
    return zeros;                                                                                  \
  }

COUNT_ZEROS(u8, 4)
COUNT_ZEROS(u8, 16)
COUNT_ZEROS(u16, 4)
COUNT_ZEROS(u16, 8)

int main(void)
{
  static const u8 none[64] ALIGNED;
  CHECK(zeros_u8_4((const void *)none) == 4);
  CHECK(zeros_u8_16((const void *)none) == 16);
  CHECK(zeros_u16_4((const void *)none) == 4);
  CHECK(zeros_u16_8((const void *)none) == 8);
}
