/* A byte is set, and lanes are looked up, without leaving a register of 16 bytes. */
/* { dg-do run } */
/* { dg-loop short } */
#include "split/plain.h"

typedef VECTOR(i8, 16) i8x16;
typedef VECTOR(i32, 4) i32x4;
typedef VECTOR(i64, 2) i64x2;

APART i8x16 set_bytes(i8x16 lanes, i8 first, i8 second)
{
  lanes[4] = first;
  lanes[9] = second;
  return lanes;
}

APART i32x4 look_up_ints(i32x4 table, i32x4 indices) { return __builtin_shuffle(table, indices); }
APART i64x2 look_up_longs(i64x2 table, i64x2 indices) { return __builtin_shuffle(table, indices); }

MODEL int main(void)
{
  i8x16 bytes = set_bytes((i8x16){FROM_16(-20)}, -1, -2);
  for (int i = 0; i < 16; i++)
    CHECK(bytes[i] == (i == 4 ? -1 : i == 9 ? -2 : i - 20));
  i32x4 ints = look_up_ints((i32x4){FROM_4(10)}, (i32x4){3, 4, -2, 9});
  CHECK(ints[0] == 13 && ints[1] == 10 && ints[2] == 12 && ints[3] == 11);
  i64x2 longs = look_up_longs((i64x2){FROM_2(10)}, (i64x2){1, 2});
  CHECK(longs[0] == 11 && longs[1] == 10);
  return 0;
}

/* { dg-final { scan-function-not set_bytes {%rsp} { target { x86_64 && optimize } } } } */
/* { dg-final { scan-function-not look_up_ints {ymm} { target { x86_64 && optimize } } } } */
