/* Spreads packed values over the rows that are present, three in four; the others get zero. */
#include "loops.h"

static int32_t present[ROWS], packed[ROWS + 1], values[ROWS];

__attribute__((noinline)) void fill_nulls(int32_t *restrict to, const int32_t *flags,
                                          const int32_t *from, size_t n)
{
#ifdef PLAIN
  for (size_t i = 0; i < n; i++) {
    to[i] = *from & -(flags[i] != 0);
    from += flags[i] != 0;
  }
#else
  const i32x8 zero = {0};
  for (size_t i = 0; i < n; i += 8) {
    i32x8 live = LANE8 + (int32_t)i < (int32_t)n, has = LOAD(live, flags + i, zero) != 0;
    STORE(live, EXPAND(has, from, zero), to + i);
    from += COUNT8(has);
  }
#endif
}

void kernel_init(void)
{
  uint64_t seed = 7;
  for (int i = 0; i < ROWS; i++) {
    present[i] = next_random(&seed) % 4 != 0;
    packed[i] = (int32_t)next_random(&seed);
  }
}

void kernel_run(void)
{
  for (size_t at = 0; at < ROWS; at += BATCH)
    fill_nulls(values + at, present + at, packed + at, batch);
}

uint64_t kernel_checksum(void) { return hash_bytes(values, sizeof values); }
