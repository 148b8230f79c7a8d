/* A B A' for many 4x4 matrices of doubles, as in a filter's covariance update. */
#include "../bench.h"

#define SHUF __builtin_shufflevector

typedef double f64x4 __attribute__((vector_size(32)));
typedef struct {
  f64x4 row[4];
} matrix;

enum { COUNT = 256 };
static matrix a[COUNT], b[COUNT], out[COUNT];

INLINE matrix transpose(matrix m)
{
  f64x4 even01 = SHUF(m.row[0], m.row[1], 0, 4, 2, 6), odd01 = SHUF(m.row[0], m.row[1], 1, 5, 3, 7);
  f64x4 even23 = SHUF(m.row[2], m.row[3], 0, 4, 2, 6), odd23 = SHUF(m.row[2], m.row[3], 1, 5, 3, 7);
  return (matrix){{SHUF(even01, even23, 0, 1, 4, 5), SHUF(odd01, odd23, 0, 1, 4, 5),
                   SHUF(even01, even23, 2, 3, 6, 7), SHUF(odd01, odd23, 2, 3, 6, 7)}};
}

INLINE f64x4 row_times(f64x4 v, matrix m)
{
  return v[0] * m.row[0] + v[1] * m.row[1] + v[2] * m.row[2] + v[3] * m.row[3];
}

INLINE matrix product(matrix l, matrix r)
{
  return (matrix){{row_times(l.row[0], r), row_times(l.row[1], r), row_times(l.row[2], r),
                   row_times(l.row[3], r)}};
}

void kernel_init(void)
{
  uint32_t seed = 23;
  for (int i = 0; i < COUNT; i++)
    for (int cell = 0; cell < 16; cell++) {
      a[i].row[cell / 4][cell % 4] = rndf(&seed);
      b[i].row[cell / 4][cell % 4] = rndf(&seed);
    }
}

void kernel_run(void)
{
  for (int i = 0; i < COUNT; i++)
    out[i] = product(product(a[i], b[i]), transpose(a[i]));
}

uint64_t kernel_checksum(void) { return hash_bytes(&out, sizeof out); }
