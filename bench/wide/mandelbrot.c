/* Escape counts of the Mandelbrot set, 16 points at a time until all of them have left. */
#include "../bench.h"

typedef float f32x16 __attribute__((vector_size(64)));
typedef int32_t i32x16 __attribute__((vector_size(64)));

enum { WIDTH = 64, HEIGHT = 24, LIMIT = 48 };
static f32x16 real_part[WIDTH / 16];
static i32x16 out[HEIGHT][WIDTH / 16];

INLINE f32x16 blend(i32x16 m, f32x16 a, f32x16 b)
{
  return (f32x16)((m & (i32x16)a) | (~m & (i32x16)b));
}

INLINE int any(i32x16 m)
{
  int32_t found = 0;
  for (int l = 0; l < 16; l++)
    found |= m[l];
  return found != 0;
}

static i32x16 escape_counts(f32x16 cx, float cy)
{
  f32x16 x = {0}, y = {0};
  i32x16 count = {0};
  for (int step = 0; step < LIMIT; step++) {
    f32x16 xx = x * x, yy = y * y;
    i32x16 inside = xx + yy <= 4.0f;
    if (!any(inside))
      break;
    count -= inside;
    y = blend(inside, 2.0f * x * y + cy, y);
    x = blend(inside, xx - yy + cx, x);
  }
  return count;
}

void kernel_init(void)
{
  for (int i = 0; i < WIDTH; i++)
    real_part[i / 16][i % 16] = -2.0f + 2.5f * (float)i / WIDTH;
}

void kernel_run(void)
{
  for (int row = 0; row < HEIGHT; row++)
    for (int i = 0; i < WIDTH / 16; i++)
      out[row][i] = escape_counts(real_part[i], -1.0f + 2.0f * (float)row / HEIGHT);
}

uint64_t kernel_checksum(void) { return hash_bytes(&out, sizeof out); }
