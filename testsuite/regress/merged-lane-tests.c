/* Once these comparisons are scalars, GCC's reassoc would make each true lane 1. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-options "-fno-strict-aliasing" } */
/* { dg-additional-options "-mno-mmx" { target ia32 } } */
/* { dg-option-sets "split=64" "split=32" "split=16" } */
#include "split/plain.h"

#define ALWAYS(T, MASK, N)                                                                         \
  APART void always_##T(VECTOR(T, N) * v)                                                          \
  {                                                                                                \
    VECTOR(T, N) x = *v * v[1];                                                                    \
    *(VECTOR(MASK, N) *)v = (x <= 4) | (x > 0);                                                    \
  }

ALWAYS(u32, i32, 4)
ALWAYS(u16, i16, 8)
ALWAYS(u8, i8, 16)

int main(void)
{
  static u64 words[3][4] ALIGNED;
  always_u32((void *)words[0]);
  always_u16((void *)words[1]);
  always_u8((void *)words[2]);
  for (int i = 0; i < 3; i++)
    CHECK(words[i][0] == ~0ULL && words[i][1] == ~0ULL);
}
