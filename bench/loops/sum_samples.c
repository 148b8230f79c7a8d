/* Sums the loud ones of 16-bit samples, between two pointers. */
#include "loops.h"

typedef VECTOR(int16_t, 8) i16x8;
static int16_t samples[BATCH + 8]; /* the last step of the pointer stays within it */
static int32_t sums[BATCHES];

__attribute__((noinline)) int32_t sum_loud(const int16_t *p, const int16_t *end, int32_t quiet)
{
  int32_t total = 0;
#ifdef PLAIN
  for (; p < end; p++)
    total += *p > quiet ? *p : 0;
#else
  i32x8 sum = {0};
  for (; p < end; p += 8) {
    i32x8 live = LANE8 < (int32_t)(end - p);
    i32x8 sample = __builtin_convertvector(LOAD(live, p, (i16x8){0}), i32x8);
    sum += sample & (sample > quiet);
  }
  for (int lane = 0; lane < 8; lane++)
    total += sum[lane];
#endif
  return total;
}

void kernel_init(void)
{
  uint64_t seed = 7;
  for (int i = 0; i < BATCH; i++)
    samples[i] = (int16_t)next_random(&seed);
}

void kernel_run(void)
{
  for (int b = 0; b < BATCHES; b++)
    sums[b] = sum_loud(samples, samples + batch, 100 * b);
}

uint64_t kernel_checksum(void) { return hash_bytes(sums, sizeof sums); }
