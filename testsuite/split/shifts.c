/* Shifts and rotations by a constant, a scalar, a splat, and constant and variable vectors. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-option-sets "split=scalar" "split=64" } */
#include "lanes.h"

/* clang-format off */
#define COUNT(e) ((e) & (BITS - 1))
#define SCALAR(e) (lane)COUNT(e)
#define ALL(e) ((value){0} + (lane)(e))
#define STEPS (value)COUNT(i * 3 + 1)
#define SHIFTS(X) X(SAME, a << 3) X(SAME, a >> (BITS - 1)) X(SAME, b >> 2) \
  X(SAME, a << SCALAR(s)) X(SAME, a >> SCALAR(s)) X(SAME, c >> (SCALAR(s) + (value){0})) \
  X(SAME, a << STEPS) X(SAME, a >> STEPS) X(SAME, a >> (value)(i & 1)) \
  X(SAME, a << COUNT(b)) X(SAME, a >> COUNT(c)) X(SAME, ALL(1) << COUNT(b)) \
  X(SAME, ALL(0x93) << COUNT(c)) X(SAME, ALL(0x93) >> COUNT(a)) X(SAME, ALL(s) >> STEPS)
#define SIGNED(X) X(SAME, a >> 1) X(SAME, a >> (BITS - 1)) X(SAME, a >> SCALAR(s)) \
  X(SAME, a >> STEPS) X(SAME, a >> COUNT(b)) X(SAME, b >> (value)COUNT(i * 5)) \
  X(SAME, ALL(-77) >> COUNT(c))
#define ROTATIONS(X) X(SAME, a << 3 | a >> (BITS - 3)) X(SAME, b << BITS / 2 | b >> BITS / 2) \
  X(SAME, a << SCALAR(s) | a >> SCALAR(-s)) X(SAME, c >> COUNT(b) | c << COUNT(-b))

CHECK_LANES(SHIFTS, u8, u8, 16, ANY)
CHECK_LANES(SHIFTS, u16, u16, 16, ANY)
CHECK_LANES(SHIFTS, u16, u16, 4, ANY)
CHECK_LANES(SHIFTS, u32, u32, 16, ANY)
CHECK_LANES(SHIFTS, u64, u64, 4, ANY)
CHECK_LANES(SIGNED, i8, i8, 8, ANY)
CHECK_LANES(SIGNED, i16, i16, 8, ANY)
CHECK_LANES(SIGNED, i32, i32, 4, ANY)
CHECK_LANES(SIGNED, i64, i64, 8, ANY)
CHECK_LANES(ROTATIONS, u8, u8, 16, ANY)
CHECK_LANES(ROTATIONS, u32, u32, 16, ANY)
CHECK_LANES(ROTATIONS, u64, u64, 4, ANY)
