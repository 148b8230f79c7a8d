/* GCC lowers a vector's unsigned absolute value wrongly, so none may be left for it to lower. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-option-sets "split=off" "split=64" "split=scalar" } */
#include "split/lanes.h"

/* clang-format off */
#define ABSOLUTE(X) X(PAIR, (a < 0) & (value)-(lane_bits)a | ~(a < 0) & a, a < 0 ? -(lane_bits)a : a)

CHECK_LANES(ABSOLUTE, i8, i8, 8, ANY)
CHECK_LANES(ABSOLUTE, i16, i16, 4, ANY)
CHECK_LANES(ABSOLUTE, i32, i32, 32, ANY)
CHECK_LANES(ABSOLUTE, i64, i64, 4, ANY)
