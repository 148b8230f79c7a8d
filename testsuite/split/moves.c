/* Splats, constructors, inserts, extracts and bitcasts. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-option-sets "split=scalar" "split=64" } */
#include "lanes.h"

/* clang-format off */
#define SPLAT(e) ((e) - (value){0})
#define WITH(vector, index, e) ({ value changed = vector; changed[index] = e; changed; })
#define INDEX ((unsigned)(s + 9) % LANES)
#define LANES_OF(X) X(PAIR, SPLAT(s), s) \
  X(PAIR, ((value){s, c[1]}), i == 0 ? s : i == 1 ? all_c[1] : 0) \
  X(PAIR, SPLAT((a + b)[LANES - 1]), all_a[LANES - 1] + all_b[LANES - 1]) \
  X(PAIR, SPLAT((a - c)[INDEX]), all_a[INDEX] - all_c[INDEX]) \
  X(PAIR, WITH(a + c, LANES / 2, s), i == LANES / 2 ? s : a + c) \
  X(PAIR, WITH(a, 1, 3) - b, (i == 1 ? 3 : a) - b) \
  X(PAIR, WITH(b + c, INDEX, a[0]) + a, (i == INDEX ? all_a[0] : b + c) + a)

/* Pitfall: lanes were mapped to shifts as on little-endian. The model reads the bytes in memory. */
#define PART(T, n) ({ lane sum = a + b; T parts[BITS / 8 / sizeof(T)]; \
  __builtin_memcpy(parts, &sum, sizeof sum); for (unsigned k = 0; k < sizeof sum / sizeof(T); k++) \
  parts[k] += k * n; __builtin_memcpy(&sum, parts, sizeof sum); sum; })
#define AS(T, e) ((VECTOR(T, sizeof(value) / sizeof(T)))(e))
#define TO_MORE_LANES(X) X(PAIR, AS(u8, a + b) + ((VECTOR(u8, 32)){FROM_32(0)} & (BITS / 8 - 1)), PART(u8, 1)) \
  X(PAIR, AS(u16, a + b) + ((VECTOR(u16, 16)){FROM_16(0)} & (BITS / 16 - 1)) * 3, PART(u16, 3))
#define WHOLE(T) ({ T whole; __builtin_memcpy(&whole, all_a + i / (sizeof(T) / sizeof a) * (sizeof(T) / sizeof a), sizeof whole); \
  whole = ~whole >> 3; lane parts[sizeof(T) / sizeof a]; __builtin_memcpy(parts, &whole, sizeof whole); \
  parts[i % (sizeof(T) / sizeof a)]; })
#define TO_FEWER_LANES(X) X(PAIR, (value)(AS(u32, ~a) >> 3) + b, WHOLE(u32) + b) \
  X(PAIR, (value)(AS(u64, ~a) >> 3) + b, WHOLE(u64) + b)
#define TO_SCALAR(X) X(PAIR, (value)((u64)~a >> 3) + b, WHOLE(u64) + b)
#define TO_INTEGERS(X) X(PAIR, (value)((lane_bits)(a + b) << 1 >> 1) - c, __builtin_fabs(a + b) - c)

CHECK_LANES(LANES_OF, i8, i8, 32, SMALL)
CHECK_LANES(LANES_OF, i16, i16, 4, SMALL)
CHECK_LANES(LANES_OF, f32, f32, 16, SMALL)
CHECK_LANES(LANES_OF, i64, i64, 8, SMALL)
CHECK_LANES(TO_MORE_LANES, u32, u32, 8, ANY)
CHECK_LANES(TO_MORE_LANES, u64, u64, 4, ANY)
CHECK_LANES(TO_FEWER_LANES, u8, u8, 32, ANY)
CHECK_LANES(TO_FEWER_LANES, u16, u16, 32, ANY)
CHECK_LANES(TO_SCALAR, u8, u8, 8, ANY)
CHECK_LANES(TO_SCALAR, u32, u32, 2, ANY)
CHECK_LANES(TO_INTEGERS, f32, f32, 16, SMALL)
CHECK_LANES(TO_INTEGERS, f64, f64, 4, SMALL)
