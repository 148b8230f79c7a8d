/* The inactive lanes of a scatter change no variable, not even one that is about to die. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-options "masked=branchless" } */
#include "split/plain.h"

typedef VECTOR(u32, 4) words;

APART void scatter(const u8 *restrict in, words *restrict out, i16 *restrict cells, u32 limit)
{
  words copy;
  {
    words read;
    __builtin_memcpy(&read, in, sizeof read);
    copy = read;
  }
  VECTOR(i32, 4) live = (words){0, 1, 2, 3} > limit;
  VECTOR(i8, 4) places = {7, 7, 7, 7};
  __builtin_masked_scatter(live, places, *(const VECTOR(i16, 4) *)(in + 16), cells);
  __builtin_memcpy(out + 1, in + 32, sizeof *out);
  *out = copy | 1;
}

int main(void)
{
  static u8 in[48] ALIGNED = {[16] = 9, 9, 9, 9, 9, 9, 9, 9};
  words out[2];
  i16 cells[8];
  scatter(in, out, cells, 3);
  for (int i = 0; i < 4; i++)
    CHECK(out[0][i] == 1);
  return 0;
}
