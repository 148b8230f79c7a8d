/* 8-tap FIR filter; the window slides over two registers by shuffles. */
#include "../bench.h"

#define SHUF __builtin_shufflevector

typedef float f32x8 __attribute__((vector_size(32)));

enum { N = 2560 };
static f32x8 in[N + 1], out[N];
static float taps[8];

#define WINDOW(a, b, n) SHUF(a, b, n, n + 1, n + 2, n + 3, n + 4, n + 5, n + 6, n + 7)

void kernel_init(void)
{
  uint32_t seed = 17;
  for (int i = 0; i < 8; i++)
    taps[i] = rndf(&seed);
  for (int i = 0; i <= N; i++)
    for (int l = 0; l < 8; l++)
      in[i][l] = rndf(&seed);
}

void kernel_run(void)
{
  f32x8 cur = in[0];
  for (int i = 0; i < N; i++) {
    f32x8 next = in[i + 1], acc = cur * taps[0];
    acc += WINDOW(cur, next, 1) * taps[1];
    acc += WINDOW(cur, next, 2) * taps[2];
    acc += WINDOW(cur, next, 3) * taps[3];
    acc += WINDOW(cur, next, 4) * taps[4];
    acc += WINDOW(cur, next, 5) * taps[5];
    acc += WINDOW(cur, next, 6) * taps[6];
    acc += WINDOW(cur, next, 7) * taps[7];
    out[i] = acc;
    cur = next;
  }
}

uint64_t kernel_checksum(void) { return hash_bytes(&out, sizeof out); }
