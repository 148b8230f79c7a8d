/* Saturation, distances, averages, ranges and the arithmetic of bytes, with near misses. */
/* { dg-do run } */
/* { dg-loop short } */
#include "split/lanes.h"

/* clang-format off */
#define MASK(e) ((value)(e))
#define BLEND(m, yes, no) (MASK(m) & (yes) | ~MASK(m) & (no))
#define CHOICE(X, m, yes, no) X(PAIR, BLEND(m, yes, no), (m) ? (yes) : (no))
#define PLUS(x, y) (value)((lane_bits)(x) + (lane_bits)(y))
#define MINUS(x, y) (value)((lane_bits)(x) - (lane_bits)(y))
#define ALL(x) ((value){0} + (lane)(x))
#define LEAST ((lane)((lane)-1 < 0 ? 1ULL << (BITS - 1) : 0))
#define MOST ((lane)~LEAST)

#define BOUNDED(X) CHOICE(X, PLUS(a, b) < a, ALL(-1), PLUS(a, b)) CHOICE(X, PLUS(a, c) >= c, PLUS(a, c), ALL(-1)) \
  CHOICE(X, PLUS(b, c) <= b, ALL(-1), PLUS(b, c)) CHOICE(X, a > b, MINUS(a, b), ALL(0)) \
  CHOICE(X, a < c, ALL(0), MINUS(a, c)) CHOICE(X, b < c, MINUS(b, c), ALL(0)) \
  CHOICE(X, a > 9, MINUS(a, ALL(10)), ALL(0)) CHOICE(X, b > 9, MINUS(b, ALL(9)), ALL(0)) \
  CHOICE(X, c > 9, MINUS(c, ALL(11)), ALL(0)) CHOICE(X, c > 20, MINUS(c, ALL(19)), ALL(0)) \
  CHOICE(X, b >= a, MINUS(b, a), MINUS(a, b)) CHOICE(X, c > a, MINUS(a, c), MINUS(c, a)) \
  X(SAME, MINUS(a | b, (a ^ b) >> 1)) X(SAME, PLUS((a ^ c) >> 1, a & c)) X(SAME, MINUS(b & c, (b ^ c) >> 1)) \
  X(SAME, MINUS(a ^ a >> (BITS - 1), a >> (BITS - 1))) X(SAME, PLUS(b, b >> (BITS - 1)) ^ b >> (BITS - 1)) \
  X(SAME, MINUS(c ^ c >> (BITS - 2), c >> (BITS - 2))) \
  X(PAIR, BLEND(a < 3, ALL(3), BLEND(a > 90, ALL(90), a)), a < 3 ? 3 : a > 90 ? 90 : a)
#define RANGES(X) X(TRUTH, (a >= 48) & (a <= 57)) X(TRUTH, (b < 2) | (b > 100)) X(TRUTH, (c < 5) & (c > LEAST)) \
  X(TRUTH, (a > 57) & (a < 48)) X(TRUTH, (b > 1) | (b < 100)) X(TRUTH, (c > 0) & (c < MOST)) \
  X(TRUTH, (a > 0) & (b < 9)) X(TRUTH, a < 2) X(TRUTH, b >= (lane)-1) X(TRUTH, c <= (lane)(MOST - 1)) \
  X(TRUTH, a > (lane)(LEAST + 1)) X(TRUTH, PLUS(b, ALL(7)) < 9) X(TRUTH, c > (lane)(MOST / 2 + 1)) \
  X(TRUTH, a == b) X(TRUTH, b != c) CHOICE(X, a < b, a, b) CHOICE(X, b < c, c, b)
#define BYTES(X) X(SAME, (value)((lane_bits)a * (lane_bits)b)) X(SAME, (value)((lane_bits)c * 107)) \
  X(SAME, (value)((lane_bits)a << (s & 7))) X(SAME, c >> (s & 7)) X(SAME, a >> 7) \
  X(SAME, a / 3) X(SAME, b / 7) X(SAME, c / 127) X(SAME, a % 10) X(SAME, b % 100) X(SAME, c / (lane)255)
#define SHIFTS(X) X(SAME, (value)((lane_bits)a << (lane_bits)(b & (BITS - 1)))) X(SAME, a >> (c & (BITS - 1)))
#define CUT(X) X(CONVERT, a >> 5) X(CONVERT, b >> BITS / 2) X(CONVERT, c >> (BITS / 2 + 1)) \
  X(CONVERT, a >> (BITS - 8)) X(CONVERT, b >> (BITS - 7))
#define TOTAL(x, mask) ((x) & 0x0101010101010101ULL * (mask)) * 0x0101010101010101ULL >> 56
#define BYTE_TOTALS(X) X(SAME, TOTAL(a, 0x0f)) X(SAME, TOTAL(b, 0x1f)) X(SAME, TOTAL(c, 0x3f))
#define LANE(x, y, n) ((n) / LANES % 2 ? all_##y : all_##x)[(n) % LANES]
#define SUM_OF(X, x, y, m, n) X(PAIR, PLUS(__builtin_shuffle(x, y, m), __builtin_shuffle(x, y, n)), \
  PLUS(LANE(x, y, m), LANE(x, y, n)))
#define NEIGHBOURS(X) SUM_OF(X, a, b, 2 * i, 2 * i + 1) SUM_OF(X, c, a, 2 * i + 1, 2 * i) \
  SUM_OF(X, b, c, 2 * i + 1, 2 * i + 2)
#define TO_DOUBLE(X) X(CONVERT, a)

CHECK_LANES(BOUNDED, u8, u8, 32, ANY)
CHECK_LANES(BOUNDED, i8, i8, 16, ANY)
CHECK_LANES(BOUNDED, u16, u16, 8, ANY)
CHECK_LANES(BOUNDED, i16, i16, 16, ANY)
CHECK_LANES(BOUNDED, u32, u32, 8, ANY)
CHECK_LANES(BOUNDED, i32, i32, 4, ANY)
CHECK_LANES(RANGES, u8, u8, 16, ANY)
CHECK_LANES(RANGES, i8, i8, 32, ANY)
CHECK_LANES(RANGES, u16, u16, 16, ANY)
CHECK_LANES(RANGES, i32, i32, 8, ANY)
CHECK_LANES(RANGES, u64, u64, 4, ANY)
CHECK_LANES(RANGES, i64, i64, 2, ANY)
CHECK_LANES(BYTES, u8, u8, 64, ANY)
CHECK_LANES(BYTES, i8, i8, 16, NOT_EDGE)
CHECK_LANES(BYTES, i8, i8, 64, NOT_EDGE)
CHECK_LANES(SHIFTS, u16, u16, 16, ANY)
CHECK_LANES(SHIFTS, i16, i16, 8, ANY)
CHECK_LANES(CUT, i32, i16, 16, ANY)
CHECK_LANES(CUT, u32, u16, 4, ANY)
CHECK_LANES(CUT, i64, i32, 8, ANY)
CHECK_LANES(CUT, i64, u8, 16, ANY)
CHECK_LANES(BYTE_TOTALS, u64, u64, 8, ANY)
CHECK_LANES(NEIGHBOURS, i16, i16, 8, ANY)
CHECK_LANES(NEIGHBOURS, u16, u16, 32, ANY)
CHECK_LANES(TO_DOUBLE, u64, f64, 4, ANY)
CHECK_LANES(TO_DOUBLE, i64, f64, 2, ANY)
CHECK_LANES(TO_DOUBLE, u32, f64, 8, ANY)
