#include "tools/fuzzer/random.h"

static uint64_t state;

void seed_random(uint64_t seed) { state = seed; }

/* SplitMix64, for which neighbouring seeds give unrelated streams. */
uint64_t random_bits(void)
{
  uint64_t bits = state += 0x9e3779b97f4a7c15U;
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
  return bits ^ bits >> 31;
}

int below(int limit) { return (int)((random_bits() >> 32) * (uint64_t)limit >> 32); }

bool chance(int percent) { return below(100) < percent; }

int weighted(const int *weights, int count)
{
  int total = 0;
  for (int i = 0; i < count; i++)
    total += weights[i];
  int index = 0;
  for (int left = below(total); index < count - 1 && left >= weights[index]; index++)
    left -= weights[index];
  return index;
}
