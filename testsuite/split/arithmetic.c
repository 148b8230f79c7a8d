/* Unary and binary operations on integers and floats. */
/* { dg-do run } */
/* { dg-option-sets "split=scalar" "split=64" } */
/* { dg-options "-ffp-contract=off" } */
#include "lanes.h"

/* clang-format off */
#define WRAPPING(X) X(SAME, a + b) X(SAME, a - c) X(SAME, a * b) X(SAME, -a) X(SAME, ~b) \
  X(SAME, (a & b) | c) X(SAME, a ^ s) X(SAME, 7 - a)
#define SIGNED(X) X(SAME, a * b - c) X(SAME, -a + s)
#define DIVIDING(X) X(SAME, a / b) X(SAME, a % c) X(SAME, a / 7) X(SAME, b % 8)
#define FLOATING(X) X(SAME, a + b) X(SAME, a - c) X(SAME, a * b + c) X(SAME, a / b) X(SAME, -a) \
  X(SAME, s - a) X(SAME, a * 0)

CHECK_LANES(WRAPPING, u8, u8, 32, ANY)
CHECK_LANES(WRAPPING, u8, u8, 4, ANY)
CHECK_LANES(WRAPPING, u16, u16, 4, ANY)
CHECK_LANES(WRAPPING, u32, u32, 16, ANY)
CHECK_LANES(WRAPPING, u64, u64, 8, ANY)
CHECK_LANES(WRAPPING, u64, u64, 1, ANY)
CHECK_LANES(SIGNED, i8, i8, 8, SMALL)
CHECK_LANES(SIGNED, i16, i16, 32, SMALL)
CHECK_LANES(SIGNED, i32, i32, 2, SMALL)
CHECK_LANES(DIVIDING, i16, i16, 4, NOT_EDGE)
CHECK_LANES(DIVIDING, u32, u32, 8, NOT_EDGE)
CHECK_LANES(DIVIDING, i64, i64, 4, NOT_EDGE)
CHECK_LANES(FLOATING, f32, f32, 16, ANY)
CHECK_LANES(FLOATING, f32, f32, 2, ANY)
CHECK_LANES(FLOATING, f64, f64, 8, ANY)
