/* Selects spelled as logic, and the minima, maxima and absolute values among them. */
/* { dg-do run } */
/* { dg-loop short } */
#include "split/lanes.h"

/* clang-format off */
#define MASK(e) ((value)(e))
#define BLEND(m, yes, no) (MASK(m) & (yes) | ~MASK(m) & (no))
#define AS_LOGIC(X, m, yes, no) X(PAIR, BLEND(m, yes, no), (m) ? (yes) : (no))
#define AS_XOR(X, m, yes, no) X(PAIR, (no) ^ ((yes) ^ (no)) & MASK(m), (m) ? (yes) : (no))
#define LEAST ((lane)((lane)-1 < 0 ? 1ULL << (BITS - 1) : 0))
#define MOST ((lane)~LEAST)

#define SELECTS(X) AS_LOGIC(X, a < b, a, b) AS_XOR(X, a <= c, c, a) AS_LOGIC(X, a == b, c, a) \
  AS_XOR(X, b > c, a, ~a) AS_LOGIC(X, b >= c, a, 6) AS_LOGIC(X, a > b, 3, 9) \
  X(PAIR, BLEND(b >> (BITS - 1), c, a), BLEND(b >> (BITS - 1), c, a)) \
  X(PAIR, BLEND(c >> (BITS - 2), b, a), BLEND(c >> (BITS - 2), b, a)) \
  X(PAIR, MASK(a > c) & b | MASK(a <= c) & c, a > c ? b : c) \
  X(PAIR, MASK(a > b) & a | MASK(b > c) & c, (a > b ? a : 0) | (b > c ? c : 0)) \
  X(PAIR, (MASK(a != c) & b) + (~MASK(a != c) & a), a != c ? b : a) \
  X(PAIR, BLEND(a < c, a, BLEND(b < c, b, c)), a < c ? a : b < c ? b : c) \
  X(PAIR, BLEND((a < b) & (b < c), c, a), a < b && b < c ? c : a)
#define SUM(x, op, y) (value)((lane_bits)(x) op (lane_bits)(y))
#define MASKED(X) X(PAIR, MASK(a < c) & b, a < c ? b : 0) X(PAIR, MASK(b < c) | a, b < c ? -1 : a) \
  X(PAIR, SUM(a, +, MASK(b > c) & c), b > c ? SUM(a, +, c) : a) \
  X(PAIR, SUM(MASK(a > b) & 5, +, c), SUM(c, +, a > b ? 5 : 0)) \
  X(PAIR, SUM(b, -, ~MASK(a == c) & a), a == c ? b : SUM(b, -, a)) \
  X(PAIR, SUM(MASK(a < b) & c, -, a), SUM(a < b ? c : 0, -, a)) \
  X(PAIR, SUM(c, -, MASK(a <= b)), SUM(c, +, a <= b))
#define BOUNDS(X) AS_LOGIC(X, a < 8, a, 7) AS_LOGIC(X, b < 8, b, 6) AS_LOGIC(X, c <= 7, c, 8) \
  AS_LOGIC(X, a > 8, a, 9) AS_LOGIC(X, b > 8, 10, b) AS_XOR(X, c < 1, 0, c) \
  AS_LOGIC(X, a < MOST, a, LEAST) AS_LOGIC(X, b > LEAST, b, MOST) \
  AS_LOGIC(X, a < 0, (value)-(lane_bits)a, a) AS_LOGIC(X, b > 0, b, (value)-(lane_bits)b) \
  AS_LOGIC(X, c < 0, c, (value)-(lane_bits)c)
#define CLAMP(X, x, low, high) \
  X(PAIR, BLEND(x > high, high, BLEND(x < low, low, x)), x > high ? high : x < low ? low : x) \
  X(PAIR, BLEND(x < low, low, BLEND(x > high, high, x)), x < low ? low : x > high ? high : x)
#define CLAMPS(X) CLAMP(X, a, 2, 100) CLAMP(X, b, 100, 2) CLAMP(X, c, (lane)-5, 1) \
  X(PAIR, MASK(a > 90) & 90 | MASK(a < 3) & 3 | ~(MASK(a > 90) | MASK(a < 3)) & a, \
    a > 90 ? 90 : a < 3 ? 3 : a)

#define BITS_BLEND(m, yes, no) \
  (value)((lane_bits)(m) & (lane_bits)(yes) | ~(lane_bits)(m) & (lane_bits)(no))
#define ON_BITS(X, m, yes, no) X(PAIR, BITS_BLEND(m, yes, no), (m) ? (yes) : (no))
#define ALL(x) ((lane)(x) - (value){0})
#define FLOATS(X) ON_BITS(X, a < b, a, b) ON_BITS(X, a >= c, a, c) ON_BITS(X, b != c, a, c) \
  ON_BITS(X, a < 2, a, ALL(2)) ON_BITS(X, b > 2, ALL(2), b) ON_BITS(X, c > 2, c, ALL(2)) \
  ON_BITS(X, a <= 3, a, ALL(3)) ON_BITS(X, b < 0, b, ALL(-0.0)) ON_BITS(X, c < 1, c, ALL(2)) \
  ON_BITS(X, a < 0, -a, a) ON_BITS(X, b > 0, b, -b) ON_BITS(X, c < 0, c, -c) ON_BITS(X, a >= 0, a, -a) \
  ON_BITS(X, b < 0, -c, b) ON_BITS(X, c == a, ALL(-0.5), ALL(3)) \
  X(PAIR, (value)((lane_bits)(a < c) & (lane_bits)b | (lane_bits)(a >= c) & (lane_bits)c), \
    a < c ? b : a >= c ? c : 0)

#define INTEGERS(X) SELECTS(X) BOUNDS(X) CLAMPS(X)
CHECK_LANES(INTEGERS, i8, i8, 16, ANY)
CHECK_LANES(INTEGERS, u8, u8, 32, ANY)
CHECK_LANES(INTEGERS, i16, i16, 4, ANY)
CHECK_LANES(INTEGERS, u16, u16, 8, ANY)
CHECK_LANES(INTEGERS, i32, i32, 8, ANY)
CHECK_LANES(INTEGERS, u32, u32, 4, ANY)
CHECK_LANES(INTEGERS, i64, i64, 2, ANY)
CHECK_LANES(INTEGERS, u64, u64, 4, ANY)
CHECK_LANES(MASKED, u8, u8, 64, ANY)
CHECK_LANES(MASKED, i32, i32, 8, ANY)
CHECK_LANES(MASKED, u64, u64, 16, ANY)
CHECK_LANES(FLOATS, f32, f32, 16, ANY)
CHECK_LANES(FLOATS, f64, f64, 2, ANY)
