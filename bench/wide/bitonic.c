/* Sorts groups of 16 keys with a bitonic network. */
#include "../bench.h"

#define SHUF __builtin_shufflevector

typedef int32_t i32x16 __attribute__((vector_size(64)));

enum { N = 384 };
static i32x16 in[N], out[N];

#define EACH(f, x)                                                                                 \
  f(0, x), f(1, x), f(2, x), f(3, x), f(4, x), f(5, x), f(6, x), f(7, x), f(8, x), f(9, x),        \
      f(10, x), f(11, x), f(12, x), f(13, x), f(14, x), f(15, x)
#define PARTNER(i, x) (i ^ x)
#define PICK(i, x) (i < (i ^ x) ? i : i + 16)

/* Lane i meets lane i ^ x; the lower lane keeps the smaller key. */
#define EXCHANGE(v, x)                                                                             \
  do {                                                                                             \
    i32x16 p = SHUF(v, v, EACH(PARTNER, x));                                                       \
    v = SHUF(vmin(v, p), vmax(v, p), EACH(PICK, x));                                               \
  } while (0)

INLINE i32x16 blend(i32x16 m, i32x16 a, i32x16 b) { return (m & a) | (~m & b); }
INLINE i32x16 vmin(i32x16 a, i32x16 b) { return blend(a < b, a, b); }
INLINE i32x16 vmax(i32x16 a, i32x16 b) { return blend(a < b, b, a); }

void kernel_init(void)
{
  uint32_t seed = 12;
  for (int i = 0; i < N; i++)
    for (int l = 0; l < 16; l++)
      in[i][l] = (int32_t)(rnd(&seed) >> 8) - (1 << 23);
}

void kernel_run(void)
{
  for (int i = 0; i < N; i++) {
    i32x16 v = in[i];
    EXCHANGE(v, 1);
    EXCHANGE(v, 3);
    EXCHANGE(v, 1);
    EXCHANGE(v, 7);
    EXCHANGE(v, 2);
    EXCHANGE(v, 1);
    EXCHANGE(v, 15);
    EXCHANGE(v, 4);
    EXCHANGE(v, 2);
    EXCHANGE(v, 1);
    out[i] = v;
  }
}

uint64_t kernel_checksum(void) { return hash_bytes(&out, sizeof out); }
