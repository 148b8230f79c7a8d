#include "tools/fuzzer/selectors.h"

#include "tools/fuzzer/random.h"

typedef enum {
  /* These four are bijections on one input. */
  REVERSE,
  ROTATE,
  SWAP,
  INTERLEAVE_HALVES,
  IDENTITY,
  ZIP,
  UNZIP,
  TRANSPOSE,
  DUPLICATE,
  SHIFT_DOWN,
  SHIFT_UP,
  BLEND,
  ALTERNATE,
  JOIN_HALVES,
  SPLAT,
  SCRAMBLE,
  PATTERN_COUNT
} Pattern;

/* Where unit i of n comes from, below 2n. `amount` is below n. */
static int source_of(Pattern pattern, int i, int n, int amount)
{
  int odd = amount % 2, half = n / 2;
  switch (pattern) {
  case REVERSE: return n - 1 - i;
  case ROTATE: return (i + amount) % n;
  case SWAP: return i ^ amount;
  case INTERLEAVE_HALVES: return i / 2 + i % 2 * half;
  case ZIP: return i / 2 + odd * half + i % 2 * n;
  case UNZIP: return 2 * i + odd;
  case TRANSPOSE: return i - i % 2 + odd + i % 2 * n;
  case DUPLICATE: return i / 2 + odd * half;
  case SHIFT_DOWN: return i + amount;
  case SHIFT_UP: return i < amount ? 2 * n - amount + i : i - amount;
  case BLEND: return i + below(2) * n;
  case ALTERNATE: return i + (i + odd) % 2 * n;
  case JOIN_HALVES: return i < half ? i + odd * half : n + i - amount / 2 % 2 * half;
  case SPLAT: return amount;
  case SCRAMBLE: return below(2 * n);
  default: return i;
  }
}

/* The pattern moves units of some lanes, and repeats in each block of lanes. */
static void apply_pattern(int *selector, int lanes, Pattern pattern)
{
  int block = lanes, unit = 1;
  while (block > 2 && chance(lanes > 8 ? 45 : 25))
    block /= 2;
  while (2 * unit < block && chance(22))
    unit *= 2;
  int n = block / unit, amount = below(n);
  for (int i = 0; i < n; i++) {
    int source = source_of(pattern, i, n, amount);
    for (int start = 0; start < lanes; start += block)
      for (int lane = 0; lane < unit; lane++)
        selector[start + i * unit + lane] = source / n * lanes + start + source % n * unit + lane;
  }
}

void random_selector(int *selector, int lanes)
{
  apply_pattern(selector, lanes, chance(12) ? SCRAMBLE : (Pattern)below(PATTERN_COUNT));
  /* A near miss catches a pattern that is recognised too eagerly. */
  if (chance(12)) {
    int lane = below(lanes);
    selector[lane] = below(2 * lanes);
  }
  if (chance(15))
    for (int i = 0; i < lanes; i++)
      selector[i] ^= lanes;
}

void random_bijection(int *selector, int *inverse, int lanes)
{
  apply_pattern(selector, lanes, (Pattern)below(IDENTITY));
  for (int i = chance(25) ? lanes - 1 : 0; i > 0; i--) {
    int other = below(i + 1), moved = selector[other];
    selector[other] = selector[i];
    selector[i] = moved;
  }
  for (int i = 0; i < lanes; i++)
    inverse[selector[i]] = i;
}
