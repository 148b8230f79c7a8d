/* Mixes two 16-bit tracks with fixed-point gains, saturates, and meters the peak. */
#include "../bench.h"

typedef int16_t i16x16 __attribute__((vector_size(32)));
typedef int32_t i32x16 __attribute__((vector_size(64)));

enum { BLOCKS = 512, GAIN_BITS = 12 };
static i16x16 voice[BLOCKS], music[BLOCKS];
static int16_t voice_gain, music_gain, peak;
static i16x16 out[BLOCKS];

INLINE i32x16 widen(i16x16 v) { return __builtin_convertvector(v, i32x16); }

INLINE i16x16 saturate(i32x16 v)
{
  i32x16 over = v > INT16_MAX, under = v < INT16_MIN;
  v = (v & ~(over | under)) | (over & INT16_MAX) | (under & INT16_MIN);
  return __builtin_convertvector(v, i16x16);
}

void kernel_init(void)
{
  uint32_t seed = 24;
  voice_gain = (int16_t)(3000 + rnd(&seed) % 1000);
  music_gain = (int16_t)(2000 + rnd(&seed) % 1000);
  for (int i = 0; i < BLOCKS; i++)
    for (int l = 0; l < 16; l++) {
      voice[i][l] = (int16_t)rnd(&seed);
      music[i][l] = (int16_t)rnd(&seed);
    }
}

void kernel_run(void)
{
  i16x16 loudest = {0};
  for (int i = 0; i < BLOCKS; i++) {
    i32x16 sum = widen(voice[i]) * voice_gain + widen(music[i]) * music_gain;
    i16x16 mixed = saturate((sum + (1 << (GAIN_BITS - 1))) >> GAIN_BITS);
    i16x16 level = mixed ^ mixed >> 15, louder = level > loudest;
    loudest = (level & louder) | (loudest & ~louder);
    out[i] = mixed;
  }
  peak = 0;
  for (int l = 0; l < 16; l++)
    if (loudest[l] > peak)
      peak = loudest[l];
}

uint64_t kernel_checksum(void) { return hash_bytes(&out, sizeof out) + (uint64_t)peak; }
