/* Looks codes up in a dictionary; a negative code, one in five, is a null. */
#include "loops.h"

static int32_t codes[ROWS], words[1024], values[ROWS];

__attribute__((noinline)) void decode(int32_t *restrict to, const int32_t *from,
                                      const int32_t *table, int n)
{
#ifdef PLAIN
  for (int i = 0; i < n; i++) {
    int32_t valid = ~(from[i] >> 31);
    to[i] = table[from[i] & valid] & valid;
  }
#else
  const i32x8 zero = {0};
  for (int i = 0; i < n; i += 8) {
    i32x8 live = LANE8 < n - i, code = LOAD(live, from + i, zero);
    STORE(live, GATHER(live & (code >= 0), code, table, zero), to + i);
  }
#endif
}

void kernel_init(void)
{
  uint64_t seed = 7;
  for (int i = 0; i < 1024; i++)
    words[i] = next_random(&seed);
  for (int i = 0; i < ROWS; i++)
    codes[i] = next_random(&seed) % 5 ? (int)(next_random(&seed) % 1024) : -1;
}

void kernel_run(void)
{
  for (int b = 0; b < BATCHES; b++)
    decode(values + b * BATCH, codes + b * BATCH, words, batch);
}

uint64_t kernel_checksum(void) { return hash_bytes(values, sizeof values); }
