/* A loop that moves by halves of a vector sees its own stores, once its accesses are vectors. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-options "-fpredictive-commoning" } */
#include "split/plain.h"

typedef VECTOR(i32, 4) ints;

static inline __attribute__((always_inline)) int sum_and_clear(i32 *p, int count, long step,
                                                               int is_full)
{
  ints sum = {0};
  for (int i = 0; i < count; i += 2, p += step) {
    ints live = is_full ? ~(ints){0} : (ints){0, 1, 2, 3} < count - i;
    sum += __builtin_masked_load(live, p) * __builtin_masked_load(live, p + 2 * step);
    __builtin_masked_store(live, (ints){0}, p);
  }
  return sum[0];
}

APART int by_constant(i32 *p, int count) { return sum_and_clear(p, count, 2, 0); }
APART int by_variable(i32 *p, int count, long step) { return sum_and_clear(p, count, step, 0); }
APART int without_mask(i32 *p, int count) { return sum_and_clear(p, count, 2, 1); }

APART int by_lanes(i32 *p, int count)
{
  ints sum = {0};
  for (int i = 0; i < count; i += 2, p += 2) {
    for (int lane = 0; lane < 4; lane++)
      sum[lane] += p[lane] * p[4 + lane];
    for (int lane = 0; lane < 4; lane++)
      p[lane] = sum[lane] >> 20;
  }
  return sum[0];
}

static inline __attribute__((always_inline)) int sum_by_steps(i32 *p, int count, long store_step)
{
  ints sum = {0};
  for (long i = 0; i < count; i++) {
    for (int lane = 0; lane < 4; lane++)
      sum[lane] += p[6 * i + lane] * p[6 * i + 12 + lane];
    for (int lane = 0; lane < 4; lane++)
      p[store_step * i + 4 + lane] = sum[lane] >> 20;
  }
  return sum[0];
}

APART int by_three_halves(i32 *p, int count) { return sum_by_steps(p, count, 6); }
APART int only_loads_by_halves(i32 *p, int count) { return sum_by_steps(p, count, 12); }

static i32 *ones(void)
{
  static i32 cells[128];
  for (int i = 0; i < 128; i++)
    cells[i] = 1;
  return cells;
}

int main(void)
{
  CHECK(by_constant(ones(), 20) == 1);
  CHECK(by_variable(ones(), 20, 2) == 1);
  CHECK(without_mask(ones(), 20) == 1);
  CHECK(by_lanes(ones(), 20) == 1);
  CHECK(by_three_halves(ones(), 10) == 1);
  CHECK(only_loads_by_halves(ones(), 10) == 5);
  return 0;
}
