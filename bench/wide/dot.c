/* Dot products of one query against a table, two 16-lane accumulators. */
#include "../bench.h"

typedef float f32x16 __attribute__((vector_size(64)));

enum { DIM = 1024, ROWS = 6, QUERIES = 48 };
static _Alignas(64) float table[ROWS][DIM], query[DIM + QUERIES], out[QUERIES][ROWS];

INLINE f32x16 load(const float *p)
{
  f32x16 v;
  memcpy(&v, p, sizeof v);
  return v;
}

static float dot(const float *a, const float *b, int n)
{
  f32x16 s0 = {0}, s1 = {0};
  for (int i = 0; i < n; i += 32) {
    s0 += load(a + i) * load(b + i);
    s1 += load(a + i + 16) * load(b + i + 16);
  }
  s0 += s1;
  float sum = 0;
  for (int i = 0; i < 16; i++)
    sum += s0[i];
  return sum;
}

void kernel_init(void)
{
  uint32_t seed = 1;
  for (int r = 0; r < ROWS; r++)
    for (int i = 0; i < DIM; i++)
      table[r][i] = rndf(&seed);
  for (int i = 0; i < DIM + QUERIES; i++)
    query[i] = rndf(&seed);
}

void kernel_run(void)
{
  for (int q = 0; q < QUERIES; q++)
    for (int r = 0; r < ROWS; r++)
      out[q][r] = dot(table[r], query + q, DIM);
}

uint64_t kernel_checksum(void) { return hash_bytes(&out, sizeof out); }
