/* Halves frames of 16-bit samples in one masked loop, in which only the last step is partial. */
#include "masked.h"

typedef VECTOR(int16_t, 16) i16x16;

enum { FRAMES = 512, STRIDE = 256 };
static int16_t in[FRAMES * STRIDE], out[FRAMES * STRIDE], length[FRAMES];

void kernel_init(void)
{
  uint64_t seed = 10;
  for (int f = 0; f < FRAMES; f++)
    length[f] = (int16_t)(STRIDE / 2 + next_random(&seed) % (STRIDE / 2));
  for (int i = 0; i < FRAMES * STRIDE; i++)
    in[i] = (int16_t)(next_random(&seed) >> 17);
}

void kernel_run(void)
{
  const i16x16 lane = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}, zero = {0};
  for (int f = 0; f < FRAMES; f++)
    for (int i = 0, at = f * STRIDE; i < length[f]; i += 16, at += 16) {
      i16x16 live = lane < (int16_t)(length[f] - i), v = LOAD(live, in + at, zero) >> 1;
      STORE(live, v, out + at);
    }
}

uint64_t kernel_checksum(void) { return hash_bytes(out, sizeof out); }
