/* Updates a random half of an array of doubles, four at a time. */
#include "masked.h"

typedef VECTOR(double, 4) f64x4;
typedef VECTOR(int64_t, 4) i64x4;

enum { CELLS = 32768 };
static double weight[CELLS], in[CELLS], out[CELLS];

void kernel_init(void)
{
  uint64_t seed = 11;
  for (int i = 0; i < CELLS; i++) {
    weight[i] = next_random(&seed) >> 22;
    in[i] = next_random(&seed) >> 22;
  }
}

void kernel_run(void)
{
  const f64x4 zero = {0};
  for (int i = 0; i < CELLS; i += 4) {
    f64x4 w = READ(f64x4, weight + i);
    i64x4 live = (i64x4)(w < 512.0);
    f64x4 v = LOAD(live, in + i, zero) * w;
    STORE(live, v, out + i);
  }
}

uint64_t kernel_checksum(void) { return hash_bytes(out, sizeof out); }
