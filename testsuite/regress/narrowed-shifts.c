/* A byte that is shifted as an int by 8 or more becomes 0, whoever vectorizes the loop. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-option-sets "split=native" "split=64 permute=off" "split=off" "split=scalar" } */
#include "split/plain.h"

typedef union {
  VECTOR(u8, 8) whole;
  u8 lanes[8];
} bytes;

APART void shift(const VECTOR(u8, 8) * values, const VECTOR(u8, 8) * counts, VECTOR(u8, 8) * to)
{
  bytes value = {*values}, count = {*counts}, result;
  for (int i = 0; i < 8; i++)
    result.lanes[i] = (u8)((u32)value.lanes[i] >> (u32)count.whole[i]);
  *to = result.whole;
}

APART void shift_by_nine(VECTOR(i8, 16) * lanes)
{
  union {
    VECTOR(i8, 16) whole;
    i8 lanes[16];
  } value = {*lanes};
  for (int i = 0; i < 16; i++)
    value.lanes[i] = (i8)(value.lanes[i] >> 9);
  *lanes = value.whole;
}

APART void plain_loop(i8 *restrict to, const i8 *restrict from, int count)
{
  count &= 15;
  for (int i = 0; i < 64; i++)
    to[i] = (i8)(from[i] >> count);
}

APART void plain_loop_by_sixty(i32 *restrict to, const i32 *restrict from)
{
  for (int i = 0; i < 64; i++)
    to[i] = (i32)((i64)from[i] >> 60);
}

static void check_plain_loops(void)
{
  static i8 bytes[64] = {100, -100}, shifted_bytes[64];
  plain_loop(shifted_bytes, bytes, 9);
  CHECK(shifted_bytes[0] == 0 && shifted_bytes[1] == -1);
  static i32 words[64] = {0x70000000, -0x70000000}, shifted_words[64];
  plain_loop_by_sixty(shifted_words, words);
  CHECK(shifted_words[0] == 0 && shifted_words[1] == -1);
}

int main(void)
{
#ifndef __s390x__ /* where GCC alone gets them wrong */
  check_plain_loops();
#endif
  VECTOR(u8, 8) values = {255, 255, 255, 255, 255, 255, 255, 255};
  VECTOR(u8, 8) counts = {0, 1, 7, 8, 9, 16, 17, 31}, shifted;
  shift(&values, &counts, &shifted);
  for (int i = 0; i < 8; i++)
    CHECK(shifted[i] == 255 >> counts[i]);
  VECTOR(i8, 16) signs = {100, -100};
  shift_by_nine(&signs);
  CHECK(signs[0] == 0 && signs[1] == -1);
  return 0;
}
