/* Under -ftrapv, no rewrite adds an overflow that the program lacks. */
/* { dg-do run } */
/* { dg-options "-ftrapv" } */
/* { dg-option-sets "split=scalar" } */
#include "workload.h"

/* In this order the sum never overflows; folding one half onto the other would. */
__attribute__((noipa)) static int32_t alternating_sum(const i32x16 *values)
{
  int32_t sum = 0;
  for (int lane = 0; lane < LANES; lane++)
    sum += (*values)[lane];
  return sum;
}

/* Adding before the shuffle would overflow in the lanes that it drops. */
__attribute__((noipa)) static void add_odd_lanes(i32x16 *a, const i32x16 *b)
{
  *a = __builtin_shuffle(*a, lane_number | 1) - __builtin_shuffle(*b, lane_number | 1);
}

__attribute__((noipa)) static void count_wrapping(int32_t *buckets, const i32x16 *mask)
{
  __builtin_masked_histogram_add(*mask, lane_number & 0, INT32_MAX, buckets);
}

int main(void)
{
  run_and_verify(STEPS);

  i32x16 a, b;
  for (int lane = 0; lane < LANES; lane++) {
    a[lane] = lane % 2 ? -INT32_MAX : INT32_MAX;
    b[lane] = -1;
  }
  CHECK(alternating_sum(&a) == 0);
  add_odd_lanes(&a, &b);
  CHECK(a[0] == 1 - INT32_MAX && a[15] == 1 - INT32_MAX);

  int32_t bucket = 0;
  count_wrapping(&bucket, &b);
  CHECK(bucket == -LANES);
  return 0;
}
