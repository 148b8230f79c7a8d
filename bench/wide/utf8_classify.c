/* Lower-cases ASCII letters and counts code points, blanks and digits. */
#include "../bench.h"

typedef uint8_t u8x32 __attribute__((vector_size(32)));
typedef int8_t i8x32 __attribute__((vector_size(32)));

enum { BYTES = 65536, CHUNK = 128 * 32 };
static _Alignas(64) uint8_t in[BYTES];
static struct {
  _Alignas(64) uint8_t text[BYTES];
  uint32_t counts[16];
} out;

INLINE u8x32 load(const uint8_t *p)
{
  u8x32 v;
  memcpy(&v, p, sizeof v);
  return v;
}

INLINE void store(uint8_t *p, u8x32 v) { memcpy(p, &v, sizeof v); }

INLINE uint32_t total(u8x32 v)
{
  uint32_t sum = 0;
  for (int l = 0; l < 32; l++)
    sum += v[l];
  return sum;
}

void kernel_init(void)
{
  static const char *const words[8] = {"Vector ",      "lane",         " 2048", "\n",
                                       "caf\xc3\xa9 ", "\xe2\x82\xac", "SIMD",  ", "};
  uint32_t seed = 15;
  for (int i = 0; i < BYTES;)
    for (const char *w = words[rnd(&seed) % 8]; *w && i < BYTES; w++)
      in[i++] = (uint8_t)*w;
}

void kernel_run(void)
{
  memset(out.counts, 0, sizeof out.counts);
  /* A chunk is short enough that the byte counters cannot wrap. */
  for (int base = 0; base < BYTES; base += CHUNK) {
    u8x32 points = {0}, blanks = {0}, digits = {0};
    for (int i = base; i < base + CHUNK; i += 32) {
      u8x32 c = load(in + i);
      points -= (u8x32)((i8x32)c > -65);
      blanks -= (u8x32)((c == ' ') | (c == '\n'));
      digits -= (u8x32)(c - '0' < 10);
      store(out.text + i, c | ((u8x32)(c - 'A' < 26) & 0x20));
    }
    out.counts[0] += total(points);
    out.counts[1] += total(blanks);
    out.counts[2] += total(digits);
  }
}

uint64_t kernel_checksum(void) { return hash_bytes(&out, sizeof out); }
