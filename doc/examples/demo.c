/* Amplifies and clips a signal, counts the clipped samples and measures its energy, in vectors of
   16 floats: wider than the registers of most CPUs. Prints its results and the time of one pass. */
#include <stdint.h>
#include <stdio.h>
#include <time.h>

typedef float f32x16 __attribute__((vector_size(64)));
typedef int32_t i32x16 __attribute__((vector_size(64)));

enum { LANES = 16, BLOCKS = 256, PASSES = 5000 };
static f32x16 input[BLOCKS], output[BLOCKS];

struct meter {
  float energy;
  int clipped;
};

__attribute__((noinline)) static struct meter amplify(float gain)
{
  const f32x16 limit = (f32x16){0} + 1.0f;
  f32x16 energy = {0};
  i32x16 clipped = {0};
  for (int i = 0; i < BLOCKS; i++) {
    f32x16 sample = input[i] * gain;
    i32x16 over = sample > limit;
    sample = (f32x16)((over & (i32x16)limit) | (~over & (i32x16)sample));
    clipped -= over;
    energy += sample * sample;
    output[i] = sample;
  }
  struct meter meter = {0, 0};
  for (int lane = 0; lane < LANES; lane++) {
    meter.energy += energy[lane];
    meter.clipped += clipped[lane];
  }
  return meter;
}

static double microseconds(void)
{
  struct timespec now;
  timespec_get(&now, TIME_UTC);
  return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

int main(void)
{
  for (int i = 0; i < BLOCKS * LANES; i++)
    input[i / LANES][i % LANES] = (float)(i * 37 % 101) / 100;

  struct meter meter;
  double best = 1e9;
  for (int pass = 0; pass < PASSES; pass += 10) {
    double start = microseconds();
    for (int repeat = 0; repeat < 10; repeat++)
      meter = amplify(1.0f + (float)repeat / 16);
    double elapsed = (microseconds() - start) / 10;
    if (elapsed < best)
      best = elapsed;
  }
  printf("energy %.2f, %d clipped, last %.4f: %.2f us\n", meter.energy, meter.clipped,
         output[BLOCKS - 1][LANES - 1], best);
  return 0;
}
