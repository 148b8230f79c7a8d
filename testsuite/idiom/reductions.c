/* Sums, extremes and logic over all lanes, into totals of each width and sign. */
/* { dg-do run } */
/* { dg-loop short } */
#include "split/lanes.h"

/* clang-format off */
#define OVER_2(F, v, n) F(v, n) F(v, n + 1)
#define OVER_4(F, v, n) OVER_2(F, v, n) OVER_2(F, v, n + 2)
#define OVER_8(F, v, n) OVER_4(F, v, n) OVER_4(F, v, n + 4)
#define OVER_16(F, v, n) OVER_8(F, v, n) OVER_8(F, v, n + 8)
#define OVER_32(F, v, n) OVER_16(F, v, n) OVER_16(F, v, n + 16)

#define ADD(v, n) total = (bits)total + (bits)v[n];
#define SUB(v, n) total = (bits)total - (bits)v[n];
#define XOR(v, n) total ^= v[n];
#define AND(v, n) total &= v[n];
#define OR(v, n) total |= v[n];
#define MIN(v, n) { __typeof__(total) x = v[n]; total = x < total ? x : total; }
#define MAX(v, n) { __typeof__(total) x = v[n]; total = x > total ? x : total; }
#define FOLD(over, F, v) total = start; over(F, v, 0) *out++ = total;

#define DEFINE(attributes, name, T, R, N) \
  attributes void name(void *results, const void *operands) \
  { \
    typedef BITS_##R bits; \
    const VECTOR(T, N) *in = operands, a = in[0] ^ in[1], b = in[1] ^ in[2], c = in[0] ^ in[2]; \
    const __typeof__(a > b) some = a == 1, most = b != 1; \
    R *out = __builtin_memset(results, 0, 8 * N * sizeof(R)), start = (R)in[0][0], total; \
    FOLD(OVER_##N, ADD, a) FOLD(OVER_##N, XOR, b) FOLD(OVER_##N, MIN, c) FOLD(OVER_##N, MAX, b) \
    FOLD(OVER_##N, OR, some) FOLD(OVER_##N, AND, most) \
    total = 0; \
    OVER_##N(ADD, b, 0) OVER_##N(SUB, c, 0) SUB(b, 1) OVER_##N(SUB, some, 0) ADD(a, 0) \
    *out++ = total; \
    total = 0; \
    OVER_##N(OR, a, 0) OVER_##N(OR, most, 0) \
    *out++ = total; \
  }
#define CASE(T, R, N) \
  DEFINE(APART, T##_##R, T, R, N) \
  DEFINE(MODEL, T##_##R##_model, T, R, N) \
  static const struct lanes_case T##_##R##_case REGISTERED = { \
      #T " to " #R, texts, T##_##R, T##_##R##_model, KIND(T), KIND(R), N, ANY};

static const char *const texts[] = {"the totals", "the totals", "the totals", "the totals", 0};

CASE(u8, u8, 16)
CASE(u8, u16, 32)
CASE(u8, i32, 16)
CASE(u8, u64, 16)
CASE(i8, i8, 16)
CASE(i8, u32, 16) /* NOLINT(bugprone-signed-char-misuse): the sign must extend */
CASE(i16, i64, 8)
CASE(u16, i16, 16)
CASE(i32, i32, 16)
CASE(u32, u64, 4)
CASE(u32, u8, 8)
CASE(i64, i64, 8)
CASE(u64, u64, 2)
