/* xxHash's XXH3 over messages of several lengths. */
#include "../bench.h"
#define XXH_INLINE_ALL
#include <xxhash.h>

enum { BYTES = 16384, MESSAGES = 16 };
static uint8_t data[BYTES];
static uint64_t out[MESSAGES];

void kernel_init(void)
{
  uint32_t seed = 31;
  for (int i = 0; i < BYTES; i++)
    data[i] = (uint8_t)rnd(&seed);
}

void kernel_run(void)
{
  for (size_t i = 0; i < MESSAGES; i++)
    out[i] = XXH3_64bits_withSeed(data + i, 300 + 1000 * i, i);
}

uint64_t kernel_checksum(void) { return hash_bytes(&out, sizeof out); }
