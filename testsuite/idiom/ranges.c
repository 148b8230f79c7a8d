/* Rewrites that rest on bounds of the lanes, with values on both sides of each bound. */
/* { dg-do run } */
/* { dg-loop short } */
#include "split/lanes.h"

/* clang-format off */
#define HALF (BITS / 2)
#define LOW(x) ((x) & (lane)((1ULL << HALF) - 1))
#define TIMES(X, x, y) X(SAME, (lane_bits)(x) * (lane_bits)(y))
#define PRODUCTS(X) TIMES(X, LOW(a), LOW(b)) TIMES(X, a >> HALF, b >> HALF) \
  TIMES(X, LOW(c), b >> HALF) TIMES(X, a >> (HALF - 1), c >> HALF) TIMES(X, a & 255, c >> HALF) \
  TIMES(X, (a & 255) - (b & 255), ~(c & 127)) TIMES(X, (a >> HALF) + 1, c >> HALF) \
  TIMES(X, (b >> HALF ^ c >> HALF) | 1, (a & 15) * (b & 15)) X(SAME, (c >> (HALF + 1)) * -77)

#define LIMIT(m, x, bound) ((value)(m) & (lane)(bound) | ~(value)(m) & (x))
#define AT_LEAST(x, low) LIMIT((x) < (lane)(low), x, low)
#define AT_MOST(x, high) LIMIT((x) > (lane)(high), x, high)
#define CLAMPED(X, x, low, high) \
  X(PAIR, __builtin_convertvector(AT_MOST(AT_LEAST(x, low), high), result), \
    (x < (lane)(low) ? (lane)(low) : x) > (lane)(high) ? high : x < (lane)(low) ? low : x)
#define TO_BYTES(X) CLAMPED(X, a, 0, 255) CLAMPED(X, b, -128, 127) CLAMPED(X, c, -1, 255) \
  CLAMPED(X, b, 0, 256) CLAMPED(X, a, 16, 235) X(CONVERT, c >> (BITS - 8)) \
  X(CONVERT, a >> (BITS - 9))
#define TO_SHORTS(X) CLAMPED(X, a, 0, 65535) CLAMPED(X, b, -32768, 32767) \
  CLAMPED(X, c, -32769, 32767) X(CONVERT, c >> 16) X(CONVERT, a >> 15) X(CONVERT, b & 0x7fff)

#define ORDER(X) X(TRUTH, a >> 1 < b >> 1) X(TRUTH, a > 100) X(TRUTH, b < (lane)-3) \
  X(TRUTH, a >> 1 > c) X(TRUTH, (c & 63) > 9)
#define SHIFTS(X) X(SAME, a << 2) X(SAME, b << 3) X(SAME, c << 7)

CHECK_LANES(PRODUCTS, i32, i32, 16, ANY)
CHECK_LANES(PRODUCTS, u32, u32, 4, ANY)
CHECK_LANES(PRODUCTS, i64, i64, 4, ANY)
CHECK_LANES(PRODUCTS, u64, u64, 8, ANY)
CHECK_LANES(TO_BYTES, i16, u8, 8, ANY)
CHECK_LANES(TO_BYTES, u16, i8, 32, ANY)
CHECK_LANES(TO_BYTES, i32, i8, 4, ANY)
CHECK_LANES(TO_BYTES, i32, u8, 8, ANY)
CHECK_LANES(TO_BYTES, u32, u8, 16, ANY)
CHECK_LANES(TO_SHORTS, i32, u16, 16, ANY)
CHECK_LANES(TO_SHORTS, u32, i16, 4, ANY)
CHECK_LANES(ORDER, u8, i8, 32, ANY)
CHECK_LANES(ORDER, u16, i16, 8, ANY)
CHECK_LANES(ORDER, u32, i32, 8, ANY)
CHECK_LANES(ORDER, u64, i64, 4, ANY)
CHECK_LANES(SHIFTS, u8, u8, 64, ANY)
