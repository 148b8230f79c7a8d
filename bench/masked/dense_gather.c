/* Gathers doubles under a mask that is almost always full, so branches predict well. */
#include "masked.h"

typedef VECTOR(double, 4) f64x4;
typedef VECTOR(int32_t, 4) i32x4;

enum { LINKS = 16384, NODES = 2048 };
static int32_t neighbour[LINKS];
static double node[NODES], out[LINKS];

void kernel_init(void)
{
  uint64_t seed = 16;
  for (int i = 0; i < NODES; i++)
    node[i] = next_random(&seed) >> 20;
  for (int i = 0; i < LINKS; i++)
    neighbour[i] = i % 509 ? (int32_t)(next_random(&seed) % NODES) : -1;
}

void kernel_run(void)
{
  const f64x4 border = {1, 1, 1, 1};
  for (int i = 0; i < LINKS; i += 4) {
    i32x4 at = READ(i32x4, neighbour + i), inside = at >= 0;
    f64x4 v = GATHER(inside, at, node, border);
    memcpy(out + i, &v, sizeof v);
  }
}

uint64_t kernel_checksum(void) { return hash_bytes(out, sizeof out); }
