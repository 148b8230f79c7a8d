/* Splits RGBA into four planes, then interleaves the planes as BGRA. */
#include "../bench.h"

#define SHUF __builtin_shufflevector

typedef uint8_t u8x32 __attribute__((vector_size(32)));

enum { N = 512 };
static u8x32 in[4 * N];
static struct {
  u8x32 plane[4][N], bgra[4 * N];
} out;

#define STEP2(i) i, i + 2, i + 4, i + 6, i + 8, i + 10, i + 12, i + 14
#define PAIRS(i) i, i + 32, i + 1, i + 33, i + 2, i + 34, i + 3, i + 35

INLINE u8x32 even(u8x32 a, u8x32 b)
{
  return SHUF(a, b, STEP2(0), STEP2(16), STEP2(32), STEP2(48));
}
INLINE u8x32 odd(u8x32 a, u8x32 b) { return SHUF(a, b, STEP2(1), STEP2(17), STEP2(33), STEP2(49)); }
INLINE u8x32 ziplo(u8x32 a, u8x32 b) { return SHUF(a, b, PAIRS(0), PAIRS(4), PAIRS(8), PAIRS(12)); }
INLINE u8x32 ziphi(u8x32 a, u8x32 b)
{
  return SHUF(a, b, PAIRS(16), PAIRS(20), PAIRS(24), PAIRS(28));
}

void kernel_init(void)
{
  uint32_t seed = 9;
  for (int i = 0; i < 4 * N; i++)
    for (int l = 0; l < 32; l++)
      in[i][l] = (uint8_t)rnd(&seed);
}

void kernel_run(void)
{
  for (int i = 0; i < N; i++) {
    const u8x32 *p = in + 4 * i;
    u8x32 rb0 = even(p[0], p[1]), ga0 = odd(p[0], p[1]);
    u8x32 rb1 = even(p[2], p[3]), ga1 = odd(p[2], p[3]);
    out.plane[0][i] = even(rb0, rb1);
    out.plane[1][i] = even(ga0, ga1);
    out.plane[2][i] = odd(rb0, rb1);
    out.plane[3][i] = odd(ga0, ga1);
  }
  for (int i = 0; i < N; i++) {
    u8x32 r = out.plane[0][i], g = out.plane[1][i];
    u8x32 b = out.plane[2][i], a = out.plane[3][i];
    u8x32 br0 = ziplo(b, r), br1 = ziphi(b, r);
    u8x32 ga0 = ziplo(g, a), ga1 = ziphi(g, a);
    u8x32 *p = out.bgra + 4 * i;
    p[0] = ziplo(br0, ga0);
    p[1] = ziphi(br0, ga0);
    p[2] = ziplo(br1, ga1);
    p[3] = ziphi(br1, ga1);
  }
}

uint64_t kernel_checksum(void) { return hash_bytes(&out, sizeof out); }
