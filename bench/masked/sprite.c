/* Draws paletted rows of 64 pixels, of which a random third are transparent. */
#include "masked.h"

typedef VECTOR(uint8_t, 64) u8x64;

enum { PIXELS = 131072 };
static uint8_t sprite[PIXELS], screen[PIXELS];

void kernel_init(void)
{
  uint64_t seed = 13;
  for (int i = 0; i < PIXELS; i++)
    sprite[i] = next_random(&seed) % 3 ? (uint8_t)(next_random(&seed) >> 24) : 0;
}

void kernel_run(void)
{
  for (int i = 0; i < PIXELS; i += 64) {
    u8x64 row = READ(u8x64, sprite + i);
    STORE(row, row, screen + i);
  }
}

uint64_t kernel_checksum(void) { return hash_bytes(screen, sizeof screen); }
