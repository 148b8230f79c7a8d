/* AVX-512's rotations by a variable, against their scalar meaning. */
/* { dg-do run } */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=x86-64-v4" } */
/* { dg-loop none } */
#include "split/plain.h"

#define ROTATION(name, T, lanes, towards, back)                                                    \
  APART void name(VECTOR(T, lanes) * a, int count)                                                 \
  {                                                                                                \
    *a = *a towards count | *a back((int)(8 * sizeof(T)) - count);                                 \
  }                                                                                                \
  MODEL static void check_##name(void)                                                             \
  {                                                                                                \
    for (int count = 1, bits = 8 * sizeof(T); count < bits; count++) {                             \
      VECTOR(T, lanes) before = {FROM_##lanes(1)}, after = before *= (T)0x9e3779b97f4a7c15;        \
      name(&after, count);                                                                         \
      for (int i = 0; i < (lanes); i++)                                                            \
        CHECK(after[i] == (before[i] towards count | before[i] back(bits - count)));               \
    }                                                                                              \
  }

ROTATION(words_left, u32, 4, <<, >>)
ROTATION(words_right, u32, 16, >>, <<)
ROTATION(longs_left, u64, 16, <<, >>)
ROTATION(longs_right, u64, 4, >>, <<)
/* { dg-final { scan-assembler {vpro[lr]vd} } } */
/* { dg-final { scan-assembler {vpro[lr]vq} } } */

int main(void)
{
  check_words_left();
  check_words_right();
  check_longs_left();
  check_longs_right();
  return 0;
}
