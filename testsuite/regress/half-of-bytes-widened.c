/* With -m32 and no MMX, 8 bytes are two words, and GCC cannot extend the lanes of the second. */
/* { dg-do run } */
/* { dg-additional-options "-mno-mmx" { target x86 } } */
#include "split/plain.h"

typedef VECTOR(u8, 8) bytes;
typedef VECTOR(u16, 8) words;
typedef VECTOR(i16, 8) shorts;
typedef VECTOR(u64, 8) longs;

#define AS(type, x) __builtin_convertvector(x, type)

/* Each byte counts three times. The two routes share one load. */
__attribute__((noipa)) static u64 total(const bytes *in, const words *weights, int count)
{
  longs sums = {0};
  for (int i = 0; i < count; i++) {
    sums += AS(longs, AS(words, in[i]));
    sums += AS(longs, weights[i]) * AS(longs, AS(shorts, in[i]));
  }
  u64 sum = 0;
  for (int i = 0; i < 8; i++)
    sum += sums[i];
  return sum;
}

int main(void)
{
  bytes in = {1, 2, 3, 4, 5, 6, 7, 200};
  words weights = (words){0} + 2;
  return total(&in, &weights, 1) != 684;
}
