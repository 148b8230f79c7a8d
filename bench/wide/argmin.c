/* Minimum, its first index, and maximum of each row. */
#include "../bench.h"

typedef int32_t i32x8 __attribute__((vector_size(32)));

enum { ROWS = 16, COLS = 2048 };
static _Alignas(64) int32_t in[ROWS][COLS];
static struct {
  int32_t min, at, max;
} out[ROWS];

INLINE i32x8 load(const int32_t *p)
{
  i32x8 v;
  memcpy(&v, p, sizeof v);
  return v;
}

INLINE i32x8 blend(i32x8 m, i32x8 a, i32x8 b) { return (m & a) | (~m & b); }

void kernel_init(void)
{
  uint32_t seed = 8;
  for (int r = 0; r < ROWS; r++)
    for (int i = 0; i < COLS; i++)
      in[r][i] = (int32_t)(rnd(&seed) >> 8) - (1 << 23);
}

void kernel_run(void)
{
  for (int r = 0; r < ROWS; r++) {
    i32x8 index = {0, 1, 2, 3, 4, 5, 6, 7};
    i32x8 lo = load(in[r]), hi = lo, at = index;
    for (int i = 8; i < COLS; i += 8) {
      i32x8 v = load(in[r] + i), less = v < lo;
      index += 8;
      lo = blend(less, v, lo);
      at = blend(less, index, at);
      hi = blend(v > hi, v, hi);
    }
    int32_t min = lo[0], pos = at[0], max = hi[0];
    for (int l = 1; l < 8; l++) {
      if (lo[l] < min || (lo[l] == min && at[l] < pos)) {
        min = lo[l];
        pos = at[l];
      }
      if (hi[l] > max)
        max = hi[l];
    }
    out[r].min = min;
    out[r].at = pos;
    out[r].max = max;
  }
}

uint64_t kernel_checksum(void) { return hash_bytes(&out, sizeof out); }
