/* Each lane's own constant divisor: 1, powers of two, negative ones, the largest, and those whose
   reciprocal needs one bit more than a lane has. */
/* { dg-do run } */
/* { dg-loop short } */
#include "split/lanes.h"

/* clang-format off */
#define ALL(n) ((lane_bits){0} + (n))
/* Odd, and so never 0; none is -1. */
#define SPREAD (value)(((i * 0xb5 << (BITS - 8)) + i * 44) & ~ALL(2) | 1)
#define EDGES (value)((ALL(1) << (BITS - 1)) - 2 + i)
#define BOTH(X, x, divisor) X(SAME, (x) / (divisor)) X(SAME, (x) % (divisor))
#define DIVISIONS(X) BOTH(X, a, (value)(i + 1)) BOTH(X, b, (value)(i * 2 + 3)) BOTH(X, c, SPREAD) \
  BOTH(X, a, EDGES) BOTH(X, b, (value)(0 - i - 2)) BOTH(X, c, (value)(1 << i % 7)) \
  BOTH(X, a >> 1, (value)(i + 5)) BOTH(X, b & 100, (value)(0 - i - 3)) X(SAME, c / (value)(i % 2 * 2 + 3))

CHECK_LANES(DIVISIONS, u8, u8, 32, ANY)
CHECK_LANES(DIVISIONS, i8, i8, 16, ANY)
CHECK_LANES(DIVISIONS, u16, u16, 8, ANY)
CHECK_LANES(DIVISIONS, i16, i16, 16, ANY)
CHECK_LANES(DIVISIONS, u32, u32, 16, ANY)
CHECK_LANES(DIVISIONS, i32, i32, 4, ANY)
