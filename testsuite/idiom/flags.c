/* Bits, counts, searches and conditional stores, written as loops over lanes. */
/* { dg-do run } */
/* { dg-loop short } */
#include "split/lanes.h"

/* clang-format off */
/* `body` sees lane k of x, y and of their comparison m. Its total is the result in all lanes. */
#define TOTAL(X, T, start, body) X(PAIR, \
  ({ value x = a, y = b; __auto_type m = x > y; T t = start; \
     for (int k = 0; k < LANES; k++) { body; } (result){0} + (u64)t; }), \
  ({ const lane *x = all_a, *y = all_b; i64 m[LANES]; T t = start; \
     for (int k = 0; k < LANES; k++) m[k] = -(x[k] > y[k]); \
     for (int k = 0; k < LANES; k++) { body; } t; }))

/* Is any lane of `e` nonzero, once cut to a T? */
#define ANY_OF(X, T, e) X(PAIR, \
  ({ value v = e; T t = 0; for (int k = 0; k < LANES; k++) t |= v[k]; (result){0} + (u64)(t != 0); }), \
  ({ T t = 0; for (int k = 0; k < LANES; k++) { lane a = all_a[k], b = all_b[k], c = all_c[k]; t |= e; } t != 0; }))

#define COMPARED(X) TOTAL(X, u64, 0, t |= (u64)(m[k] & 1) << k) TOTAL(X, u64, 0, t += (u64)(m[k] == 0) << k) \
  TOTAL(X, u64, 0, t |= (u64)(x[k] < y[k]) << (LANES - 1 - k)) TOTAL(X, u8, 0, t |= (u64)(m[k] != 0) << k) \
  TOTAL(X, u64, 0, t ^= (u64)(x[k] >= 1) << k << 1) TOTAL(X, u32, 0, t += x[k] == y[k]) \
  TOTAL(X, u32, 99, t -= 3 * (x[k] <= s)) TOTAL(X, u32, 0, t += !m[k]) TOTAL(X, u32, 0, t ^= m[k] != 0) \
  TOTAL(X, u32, 1, t &= x[k] != y[k]) TOTAL(X, u32, 0, t |= x[k] == y[k]) TOTAL(X, u32, 0, t |= m[k]) \
  TOTAL(X, _Bool, 0, t |= x[k] == 1) TOTAL(X, u32, 1, t &= !(m[k] & (x[k] == 1))) \
  TOTAL(X, u32, LANES, if (m[k]) { t = k; break; }) TOTAL(X, u32, 0, if (x[k] == y[k]) { t = k + 1; break; }) \
  TOTAL(X, u32, 1, if (!(x[k] != s)) break; t += 3) TOTAL(X, u32, 0, if (x[k] == 1) break; t = t * 3 + 1)
#define OF_BITS(X) COMPARED(X) TOTAL(X, u64, 0, t |= (u64)(x[k] >> (BITS - 1) & 1) << k) \
  TOTAL(X, u64, 0, t |= (u64)(x[k] & 1) << k) TOTAL(X, u64, 0, t |= (u64)(x[k] & 3) << k) \
  ANY_OF(X, u64, a & b & c & 1) ANY_OF(X, u8, a & b & c & (lane)(1ULL << (BITS - 1))) ANY_OF(X, u64, (value)((a == b) & (b == c))) \
  TOTAL(X, u8, 0, t += x[k]) TOTAL(X, u32, 0, t += y[k] < 0)
#define STORED(X) X(PAIR, ({ value r = a; for (int k = 0; k < LANES; k++) if (r[k] > b[k]) r[k] = c[k]; r; }), a > b ? c : a) \
  X(PAIR, ({ value r = c; for (int k = 0; k < 2 * LANES; k++) if (k < LANES && a[k % LANES] < 2) r[k] = 1; r; }), a < 2 ? 1 : c)

CHECK_LANES(OF_BITS, i8, u64, 16, ANY)
CHECK_LANES(OF_BITS, u8, u64, 64, ANY)
CHECK_LANES(OF_BITS, i16, u64, 8, ANY)
CHECK_LANES(OF_BITS, u32, u64, 16, ANY)
CHECK_LANES(OF_BITS, i64, u64, 4, ANY)
CHECK_LANES(COMPARED, f32, u64, 8, ANY)
CHECK_LANES(STORED, u8, u8, 32, ANY)
CHECK_LANES(STORED, i32, i32, 8, ANY)
CHECK_LANES(STORED, f32, f32, 16, ANY)
