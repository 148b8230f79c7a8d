/* Slides, look-ups, truncations and upper halves, against their scalar meaning. */
/* { dg-do run } */
/* { dg-require-effective-target aarch64 } */
/* { dg-loop short } */
#include "split/lanes.h"

#define ZEROED(X, index)                                                                           \
  X(PAIR, __builtin_shuffle(a, (value){0}, (lane_bits)(index) % (2 * LANES)),                      \
    (lane_bits)(index) % (2 * LANES) < LANES ? all_a[(lane_bits)(index) % LANES] : 0)
#define MOVES(X)                                                                                   \
  ZEROED(X, i - 1)                                                                                 \
  ZEROED(X, i - 3)                                                                                 \
  ZEROED(X, i + 1)                                                                                 \
  ZEROED(X, i * 3 + 1)                                                                             \
  ZEROED(X, i * 5 + 2)                                                                             \
  ZEROED(X, i / 2 + LANES / 2 + i % 2 * LANES)                                                     \
  X(PICK, i * 3 + 1)                                                                               \
  X(PICK, i * 2)                                                                                   \
  X(PICK, i * 2 + 1)

#define WIDE(x) __builtin_convertvector(x, result)
#define RESIZES(X)                                                                                 \
  X(CONVERT, a)                                                                                    \
  X(PAIR, WIDE(a) * WIDE(b), (u64)a * (u64)b)                                                      \
  X(PAIR, WIDE(a) - WIDE(b), (u64)a - (u64)b)                                                      \
  X(PAIR, WIDE(__builtin_shuffle(a, i ^ LANES / 2)), all_a[i ^ LANES / 2])

CHECK_LANES(MOVES, u8, u8, 8, ANY)
CHECK_LANES(MOVES, u8, u8, 16, ANY)
CHECK_LANES(MOVES, u8, u8, 64, ANY)
CHECK_LANES(MOVES, u16, u16, 16, ANY)
CHECK_LANES(MOVES, u16, u16, 8, ANY)
CHECK_LANES(MOVES, f32, f32, 4, ANY)
CHECK_LANES(MOVES, u32, u32, 8, ANY)
CHECK_LANES(RESIZES, u8, u16, 16, ANY)
CHECK_LANES(RESIZES, i8, i32, 16, ANY)
CHECK_LANES(RESIZES, i8, u16, 32, ANY)
CHECK_LANES(RESIZES, u16, u32, 8, ANY)
CHECK_LANES(RESIZES, i32, i64, 4, ANY)
CHECK_LANES(RESIZES, u16, u8, 8, ANY)
CHECK_LANES(RESIZES, u64, u32, 2, ANY)
