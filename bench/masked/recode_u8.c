/* Translates the bytes outside ASCII, a random half, through a table. */
#include "masked.h"

typedef VECTOR(uint8_t, 16) u8x16;

enum { BYTES = 131072 };
static uint8_t in[BYTES], out[BYTES], table[128];

void kernel_init(void)
{
  uint64_t seed = 14;
  for (int i = 0; i < 128; i++)
    table[i] = (uint8_t)(next_random(&seed) >> 24);
  for (int i = 0; i < BYTES; i++)
    in[i] = (uint8_t)(next_random(&seed) >> 24);
}

void kernel_run(void)
{
  for (int i = 0; i < BYTES; i += 16) {
    u8x16 text = READ(u8x16, in + i), high = text & (uint8_t)128, low = text & (uint8_t)127;
    u8x16 v = GATHER(high, low, table, text);
    memcpy(out + i, &v, sizeof v);
  }
}

uint64_t kernel_checksum(void) { return hash_bytes(out, sizeof out); }
