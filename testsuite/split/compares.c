/* Comparisons, and logic on their results. Pitfall: vector true is -1 and scalar true is 1;
   boolean vectors are lane-wide on some targets and packed bits on others. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-option-sets "split=scalar" "split=64" } */
#include "lanes.h"

/* clang-format off */
#define ORDER(X) X(TRUTH, a == b) X(TRUTH, a != c) X(TRUTH, a < b) X(TRUTH, a <= c) \
  X(TRUTH, b > c) X(TRUTH, a >= s)
#define LOGIC(X) X(TRUTH, (a < b) & (b < c)) X(TRUTH, (a == c) | (a > 5)) \
  X(TRUTH, (a < b) ^ (a < c)) X(PAIR, ~(a < c), -!(a < c)) X(TRUTH, (a < b) == (b < c)) \
  X(PAIR, (a > b) & 6, (a > b) * 6) X(PAIR, -(b != c), b != c)

CHECK_LANES(ORDER, u8, i8, 32, ANY)
CHECK_LANES(ORDER, i8, i8, 4, ANY)
CHECK_LANES(ORDER, u16, i16, 4, ANY)
CHECK_LANES(ORDER, u32, i32, 16, ANY)
CHECK_LANES(ORDER, i64, i64, 2, ANY)
CHECK_LANES(ORDER, u64, i64, 8, ANY)
CHECK_LANES(ORDER, f32, i32, 16, ANY)
CHECK_LANES(ORDER, f32, i32, 2, ANY)
CHECK_LANES(ORDER, f64, i64, 4, ANY)
CHECK_LANES(LOGIC, i16, i16, 16, ANY)
CHECK_LANES(LOGIC, i64, i64, 4, ANY)
CHECK_LANES(LOGIC, f64, i64, 16, ANY)
