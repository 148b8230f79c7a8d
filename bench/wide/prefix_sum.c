/* Inclusive scan: log-step lane shifts within a vector, then a carry. */
#include "../bench.h"

#define SHUF __builtin_shufflevector

typedef uint32_t u32x16 __attribute__((vector_size(64)));

enum { N = 2048 };
static u32x16 in[N], out[N];

#define FROM(i) i, i + 1, i + 2, i + 3
#define SHIFT_UP(v, n) SHUF((u32x16){0}, v, FROM(16 - n), FROM(20 - n), FROM(24 - n), FROM(28 - n))

INLINE u32x16 last(u32x16 v)
{
  return SHUF(v, v, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15);
}

void kernel_init(void)
{
  uint32_t seed = 11;
  for (int i = 0; i < N; i++)
    for (int l = 0; l < 16; l++)
      in[i][l] = rnd(&seed) >> 20;
}

void kernel_run(void)
{
  u32x16 carry = {0};
  for (int i = 0; i < N; i++) {
    u32x16 v = in[i];
    v += SHIFT_UP(v, 1);
    v += SHIFT_UP(v, 2);
    v += SHIFT_UP(v, 4);
    v += SHIFT_UP(v, 8);
    out[i] = v + carry;
    carry += last(v);
  }
}

uint64_t kernel_checksum(void) { return hash_bytes(&out, sizeof out); }
