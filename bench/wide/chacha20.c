/* ChaCha20 key stream, 8 blocks at once, left in lane-major order. */
#include "../bench.h"

typedef uint32_t u32x8 __attribute__((vector_size(32)));

enum { BATCHES = 32 };
static uint32_t input[16];
static u32x8 out[BATCHES][16];

INLINE u32x8 rotl(u32x8 v, int n) { return v << n | v >> (32 - n); }

INLINE void quarter(u32x8 *a, u32x8 *b, u32x8 *c, u32x8 *d)
{
  *a += *b;
  *d = rotl(*d ^ *a, 16);
  *c += *d;
  *b = rotl(*b ^ *c, 12);
  *a += *b;
  *d = rotl(*d ^ *a, 8);
  *c += *d;
  *b = rotl(*b ^ *c, 7);
}

void kernel_init(void)
{
  uint32_t seed = 3;
  memcpy(input, "expand 32-byte k", 16);
  for (int i = 4; i < 16; i++)
    input[i] = rnd(&seed);
  input[12] = 0;
}

void kernel_run(void)
{
  u32x8 s[16], x[16];
  for (int i = 0; i < 16; i++)
    s[i] = (u32x8){0} + input[i];
  s[12] += (u32x8){0, 1, 2, 3, 4, 5, 6, 7};
  for (int b = 0; b < BATCHES; b++) {
    for (int i = 0; i < 16; i++)
      x[i] = s[i];
    for (int r = 0; r < 10; r++) {
      quarter(&x[0], &x[4], &x[8], &x[12]);
      quarter(&x[1], &x[5], &x[9], &x[13]);
      quarter(&x[2], &x[6], &x[10], &x[14]);
      quarter(&x[3], &x[7], &x[11], &x[15]);
      quarter(&x[0], &x[5], &x[10], &x[15]);
      quarter(&x[1], &x[6], &x[11], &x[12]);
      quarter(&x[2], &x[7], &x[8], &x[13]);
      quarter(&x[3], &x[4], &x[9], &x[14]);
    }
    for (int i = 0; i < 16; i++)
      out[b][i] = x[i] + s[i];
    s[12] += 8;
  }
}

uint64_t kernel_checksum(void) { return hash_bytes(&out, sizeof out); }
