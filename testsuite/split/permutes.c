/* Constant and variable permutes, whose indices count modulo twice the lanes. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-option-sets "split=scalar" "split=64" } */
#include "lanes.h"

/* clang-format off */
#define CONSTANT(X) X(PICK, LANES - 1 - i) X(PICK, i + LANES / 2) X(PICK, i + 1) X(PICK, i * 2 + 1) \
  X(PICK, i / 2 + i % 2 * LANES) X(PICK, i + i % 2 * LANES) X(PICK, i * 0 + LANES + 1) \
  X(PICK, i * i * 5 + i * 2 + 3)
#define VARIABLE(X) X(PICK, c) X(PAIR, __builtin_shuffle(a, (lane_bits)b), all_a[(lane_bits)b % LANES])

CHECK_LANES(CONSTANT, u8, u8, 32, ANY)
CHECK_LANES(CONSTANT, u8, u8, 4, ANY)
CHECK_LANES(CONSTANT, i16, i16, 16, ANY)
CHECK_LANES(CONSTANT, f32, f32, 16, ANY)
CHECK_LANES(CONSTANT, i64, i64, 8, ANY)
CHECK_LANES(VARIABLE, u8, u8, 32, ANY)
CHECK_LANES(VARIABLE, i16, i16, 16, ANY)
CHECK_LANES(VARIABLE, i32, i32, 16, ANY)
CHECK_LANES(VARIABLE, u64, u64, 8, ANY)
