/* For SVE, the vectorizer keeps narrow lanes spaced out in a register, in types of their own. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-options "-O3" } */
/* { dg-option-sets "split=scalar" "split=64" } */
#include "split/plain.h"

enum { COUNT = 64 };

APART void widen(i64 *restrict wide, u8 *restrict narrow, const i16 *restrict in)
{
  for (int i = 0; i < COUNT; i++) {
    wide[i] += in[i];
    narrow[i] = (u8)(in[i] >> 3) + narrow[i];
  }
}

APART void widen_eight(i32 *restrict wide, const u8 *restrict in)
{
  for (int i = 0; i < 8; i++)
    wide[i] = (u8)(in[i] + in[7 - i]);
}

int main(void)
{
  static i64 wide[COUNT];
  static u8 narrow[COUNT];
  static i16 in[COUNT];
  static i32 sums[8];
  for (volatile int i = 0; i < COUNT; i++)
    in[i] = (i16)(i * 331 - 9000);
  widen(wide, narrow, in);
  widen_eight(sums, narrow);
  for (volatile int i = 0; i < COUNT; i++)
    CHECK(wide[i] == in[i] && narrow[i] == (u8)(in[i] >> 3));
  for (volatile int i = 0; i < 8; i++)
    CHECK(sums[i] == (u8)(narrow[i] + narrow[7 - i]));
}
