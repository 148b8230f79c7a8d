/* Source-over blend of 8 RGBA pixels per step in 16-bit precision. */
#include "../bench.h"

#define SHUF __builtin_shufflevector

typedef uint8_t u8x32 __attribute__((vector_size(32)));
typedef uint16_t u16x32 __attribute__((vector_size(64)));

enum { BYTES = 65536 };
static _Alignas(64) uint8_t src[BYTES], dst[BYTES], out[BYTES];

INLINE u8x32 load(const uint8_t *p)
{
  u8x32 v;
  memcpy(&v, p, sizeof v);
  return v;
}

INLINE void store(uint8_t *p, u8x32 v) { memcpy(p, &v, sizeof v); }

#define X4(i) i, i, i, i

INLINE u16x32 widen(u8x32 v) { return __builtin_convertvector(v, u16x32); }
INLINE u8x32 narrow(u16x32 v) { return __builtin_convertvector(v, u8x32); }

INLINE u16x32 div255(u16x32 v)
{
  v += 128;
  return (v + (v >> 8)) >> 8;
}

void kernel_init(void)
{
  uint32_t seed = 14;
  for (int i = 0; i < BYTES; i++) {
    src[i] = (uint8_t)rnd(&seed);
    dst[i] = (uint8_t)rnd(&seed);
  }
}

void kernel_run(void)
{
  for (int i = 0; i < BYTES; i += 32) {
    u16x32 s = widen(load(src + i)), d = widen(load(dst + i));
    u16x32 a = SHUF(s, s, X4(3), X4(7), X4(11), X4(15), X4(19), X4(23), X4(27), X4(31));
    store(out + i, narrow(div255(s * a + d * (255 - a))));
  }
}

uint64_t kernel_checksum(void) { return hash_bytes(&out, sizeof out); }
