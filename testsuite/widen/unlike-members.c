/* Cells stay interleaved only if all have one width, and one member's range is not the others'. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-options "-fopenmp-simd" } */
#include "split/plain.h"

enum { COUNT = 64 };

struct pixel {
  u8 r, g, b, a;
};

APART void halve(struct pixel *restrict to, u8 *restrict packed, const struct pixel *from,
                 long count)
{
#pragma omp simd simdlen(16)
  for (long i = 0; i < count; i++) {
    u8 r = from[i].r >> 1, g = from[i].g >> 1, b = from[i].b >> 1, a = from[i].a >> 1;
    to[i].r = r;
    to[i].g = g;
    to[i].b = b;
    to[i].a = a;
    packed[3 * i] = r;
    packed[3 * i + 1] = g;
    packed[3 * i + 2] = b;
  }
}

APART void thirds(i32 *restrict to, const i32 *from, long count)
{
#pragma omp simd simdlen(8)
  for (long i = 0; i < count; i++) {
    i32 low = (from[2 * i] & 0xffff) / 3, rounded = (from[2 * i + 1] & -4) / 3;
    to[2 * i] = low;
    to[2 * i + 1] = rounded;
  }
}

int main(void)
{
  static struct pixel pixels[COUNT], halved[COUNT];
  static u8 packed[3 * COUNT];
  static i32 numbers[2 * COUNT], divided[2 * COUNT];
  for (long i = 0; i < COUNT; i++) {
    pixels[i] = (struct pixel){(u8)(2 * i), 10, 20, 254};
    numbers[2 * i + 1] = -12;
  }
  halve(halved, packed, pixels, COUNT);
  CHECK(packed[3] == 1 && packed[4] == 5 && halved[1].a == 127);
  thirds(divided, numbers, COUNT);
  CHECK(divided[1] == -4);
  return 0;
}
