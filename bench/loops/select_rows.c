/* A database's filter: the numbers of the rows below a limit, half of them. */
#include "loops.h"

static int32_t column[ROWS], rows[ROWS + 1], found[BATCHES];

__attribute__((noinline)) int select_rows(int32_t *to, const int32_t *from, int n, int32_t limit)
{
#ifdef PLAIN
  int count = 0;
  for (int i = 0; i < n; i++) {
    to[count] = i;
    count += from[i] < limit;
  }
  to[count] = 0;
  return count;
#else
  int count = 0;
  for (int i = 0; i < n; i += 8) {
    i32x8 live = LANE8 < n - i;
    i32x8 keep = live & (LOAD(live, from + i, (i32x8){0}) < limit);
    COMPRESS(keep, LANE8 + i, to + count);
    count += COUNT8(keep);
  }
  return count;
#endif
}

void kernel_init(void)
{
  uint64_t seed = 7;
  for (int i = 0; i < ROWS; i++)
    column[i] = next_random(&seed) % 1000;
}

void kernel_run(void)
{
  for (int b = 0; b < BATCHES; b++)
    found[b] = select_rows(rows + b * BATCH, column + b * BATCH, batch, 500);
}

uint64_t kernel_checksum(void)
{
  return hash_bytes(rows, sizeof rows) ^ hash_bytes(found, sizeof found);
}
