/* Copies short text fields of unpredictable length, setting the case bit of each byte. */
#include "masked.h"

typedef VECTOR(int8_t, 32) i8x32;

enum { FIELDS = 16384, LONGEST = 32 };
static int8_t in[FIELDS * LONGEST], out[FIELDS * LONGEST], length[FIELDS];

void kernel_init(void)
{
  uint64_t seed = 9;
  for (int f = 0; f < FIELDS; f++)
    length[f] = (int8_t)(next_random(&seed) % (LONGEST + 1));
  for (int i = 0; i < FIELDS * LONGEST; i++)
    in[i] = (int8_t)('A' + next_random(&seed) % 26);
}

void kernel_run(void)
{
  const i8x32 lane = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15,
                      16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31};
  const i8x32 zero = {0};
  size_t at = 0;
  for (int f = 0; f < FIELDS; f++) {
    i8x32 live = (i8x32)(lane < length[f]), v = LOAD(live, in + at, zero) | (int8_t)0x20;
    STORE(live, v, out + at);
    at += length[f];
  }
}

uint64_t kernel_checksum(void) { return hash_bytes(out, sizeof out); }
