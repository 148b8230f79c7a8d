/* Bytes to hexadecimal text, and the text back to bytes with a check of its digits. */
#include "../bench.h"

typedef uint8_t u8x32 __attribute__((vector_size(32)));
typedef uint8_t u8x64 __attribute__((vector_size(64)));

#define PAIRS(i) i, i + 32, i + 1, i + 33, i + 2, i + 34, i + 3, i + 35
#define EVERY_OTHER(i) i, i + 2, i + 4, i + 6, i + 8, i + 10, i + 12, i + 14
#define FROM(v, i)                                                                                 \
  __builtin_shufflevector(v, v, EVERY_OTHER(i), EVERY_OTHER(i + 16), EVERY_OTHER(i + 32),          \
                          EVERY_OTHER(i + 48))

enum { BLOCKS = 128 };
static u8x32 in[BLOCKS];
static struct {
  u8x64 text[BLOCKS], invalid;
  u8x32 bytes[BLOCKS];
} out;

INLINE u8x64 encode(u8x32 bytes)
{
  u8x64 nibbles = __builtin_shufflevector(bytes >> 4, bytes & 15, PAIRS(0), PAIRS(4), PAIRS(8),
                                          PAIRS(12), PAIRS(16), PAIRS(20), PAIRS(24), PAIRS(28));
  return nibbles + '0' + ((u8x64)(nibbles > 9) & ('a' - '0' - 10));
}

INLINE u8x32 decode(u8x64 text, u8x64 *invalid)
{
  u8x64 digit = text - '0', letter = (text | 0x20) - 'a';
  u8x64 is_digit = (u8x64)(digit < 10), is_letter = (u8x64)(letter < 6);
  u8x64 nibbles = (digit & is_digit) | ((letter + 10) & is_letter);
  *invalid |= ~(is_digit | is_letter);
  return FROM(nibbles, 0) << 4 | FROM(nibbles, 1);
}

void kernel_init(void)
{
  uint32_t seed = 25;
  for (int i = 0; i < BLOCKS; i++)
    for (int l = 0; l < 32; l++)
      in[i][l] = (uint8_t)rnd(&seed);
}

void kernel_run(void)
{
  for (int i = 0; i < BLOCKS; i++)
    out.text[i] = encode(in[i]);
  u8x64 invalid = {0};
  for (int i = 0; i < BLOCKS; i++)
    out.bytes[i] = decode(out.text[i], &invalid);
  out.invalid = invalid;
}

uint64_t kernel_checksum(void) { return hash_bytes(&out, sizeof out); }
