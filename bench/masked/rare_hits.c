/* Records the values of rare keys, so the mask is almost always empty and branches predict well. */
#include "masked.h"

typedef VECTOR(int32_t, 8) i32x8;

enum { KEYS = 32768, RARE = 64 };
static int32_t key[KEYS], value[KEYS], latest[RARE];

void kernel_init(void)
{
  uint64_t seed = 15;
  for (int i = 0; i < KEYS; i++) {
    key[i] = (int32_t)(next_random(&seed) >> 16);
    value[i] = (int32_t)(next_random(&seed) >> 8);
  }
}

void kernel_run(void)
{
  for (int i = 0; i < KEYS; i += 8) {
    i32x8 k = READ(i32x8, key + i), v = READ(i32x8, value + i), rare = k < (int32_t)RARE;
    SCATTER(rare, k, v, latest);
  }
}

uint64_t kernel_checksum(void) { return hash_bytes(latest, sizeof latest); }
