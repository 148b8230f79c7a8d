/* Wraps random statements into kernels and `omp simd` loops. Every variable reaches the result,
   but for the bits of a NaN, which C leaves open. */
#include <math.h>
#include <string.h>

#include "data.h"

#define INLINE static inline __attribute__((always_inline))
#define REPEAT for (unsigned i = 0; i < user->number; i++)
#define KERNEL __attribute__((lanewise_kernel)) static

INLINE unsigned quotient(unsigned a, unsigned b) { return b ? a / b : a; }
INLINE unsigned whole(float f) { return isless(fabsf(f), 1e9f) ? (unsigned)(int)f : 1; }
INLINE unsigned natural(float f) { return f > 0 && f < 4e9f ? (unsigned)f : 1; }
INLINE unsigned looked_up(const struct data *user, unsigned i)
{
  return i < 64 ? user->table[i] : i;
}

typedef uint16_t halves __attribute__((vector_size(16)));
static const unsigned constants[] = {3, 141, 59, 26, 535, 89, 79, 323, 84, 62, 643};

INLINE unsigned neighbours(const unsigned *table, int i)
{
  return table[i] - table[i + 1] * table[i + 2];
}
INLINE unsigned sum_of(const struct triple *cell) { return cell->first + 3u * cell->last; }
static __attribute__((noinline)) unsigned scrambled(unsigned a) { return a * 77 + (a >> 5); }

static __attribute__((noinline)) void put(unsigned *place, unsigned a) { *place += a; }

INLINE unsigned window(const unsigned *words, int first, int more)
{
  unsigned sum = 0;
  for (int i = first; i <= first + more; i++)
    sum += words[i];
  return sum;
}

INLINE int8_t saturated(int a) { return a < -128 ? -128 : a > 127 ? 127 : (int8_t)a; }

INLINE int clamped(int value, int low, int high)
{
  value = value > high ? high : value;
  return value < low ? low : value;
}

INLINE unsigned bits_of(float f)
{
  unsigned bits;
  memcpy(&bits, &f, sizeof bits);
  return (bits & 0x7fffffff) > 0x7f800000 ? 1 : bits;
}

/* Whether these functions raise the inexact exception is open too, so the sum before them does. */
#define exactly(function, value)                                                                   \
  function((value) + (f2 = f2 * 0.3f + (float)(int)(u0 | 0x40000001)))

#define MIX(name, column, ...)                                                                     \
  INLINE unsigned name##_mix(unsigned a, float b, column x, const struct data *user)               \
  {                                                                                                \
    unsigned u0 = a, u1 = a >> 3, u2 = user->number, i = 1;                                        \
    float f0 = b, f1 = user->real, f2 = 1;                                                         \
    double d0 = 2;                                                                                 \
    int16_t h = 5;                                                                                 \
    uint64_t w = 1000;                                                                             \
    __VA_ARGS__                                                                                    \
    u1++;                                                                                          \
  done:                                                                                            \
    return u0 + 3 * u1 + 5 * u2 + h + (unsigned)(w ^ w >> 32) + bits_of(f0) + 7 * bits_of(f1) +    \
           9 * bits_of(f2) + bits_of((float)d0);                                                   \
  }

#define RETURNING(name, column, input, number, output, result)                                     \
  KERNEL output name(input a, float b, column x, const struct data *user)                          \
  {                                                                                                \
    unsigned r = name##_mix(number, b, x, user);                                                   \
    return result;                                                                                 \
  }                                                                                                \
  LANEWISE_EXPAND_STATIC(name);

struct pair {
  unsigned low, high;
};

#define WORD_CASE(name, column, ...)                                                               \
  MIX(name, column, __VA_ARGS__) RETURNING(name, column, unsigned, a, unsigned, r)
#define REAL_CASE(name, column, ...)                                                               \
  MIX(name, column, __VA_ARGS__) RETURNING(name, column, int16_t, a, float, (float)(int)(r % 9973))
#define BYTE_CASE(name, column, ...)                                                               \
  MIX(name, column, __VA_ARGS__) RETURNING(name, column, uint8_t, a, uint8_t, r ^ r >> 11 ^ r >> 24)
#define LONG_CASE(name, column, ...)                                                               \
  MIX(name, column, __VA_ARGS__) RETURNING(name, column, uint64_t, a >> 9, uint64_t, a ^ r)
#define PAIR_CASE(name, column, ...)                                                               \
  MIX(name, column, __VA_ARGS__)                                                                   \
  RETURNING(name, column, struct pair, a.high, struct pair, ((struct pair){r, a.low}))
#define TRIPLE_CASE(name, column, ...)                                                             \
  MIX(name, column, __VA_ARGS__)                                                                   \
  RETURNING(name, column, struct triple, a.first + a.middle, struct triple,                        \
            ((struct triple){r, a.first, r >> 16}))

#define VECTOR_CASE(name, column, ...)                                                             \
  MIX(name, column, __VA_ARGS__)                                                                   \
  RETURNING(name, column, quarters, a[1] + a[3], quarters, (a + r) ^ a >> 3)

#define COPY_CASE(name, column, ...)                                                               \
  MIX(name, column, __VA_ARGS__)                                                                   \
  KERNEL void name(unsigned a, float b, column x, const struct data *user, struct triple *out)     \
  {                                                                                                \
    if (name##_mix(a, b, x, user) % 3)                                                             \
      *out = user->triples[x - user->start];                                                       \
  }                                                                                                \
  LANEWISE_EXPAND_STATIC(name);

#define SOMETIMES_CASE(name, column, ...)                                                          \
  MIX(name, column, __VA_ARGS__)                                                                   \
  KERNEL void name(unsigned a, float b, column x, const struct data *user, unsigned *out)          \
  {                                                                                                \
    if (a & 6)                                                                                     \
      *out = name##_mix(a, b, x, user);                                                            \
  }                                                                                                \
  LANEWISE_EXPAND_STATIC(name);

/* It counts no inputs, which tells compare.c that its cells must not overlap. */
#define LOOP(name, ...)                                                                            \
  static void name(const struct lanewise_row *row, size_t x1, size_t x2)                           \
  {                                                                                                \
    const unsigned *a = row->in[0];                                                                \
    const float *b = row->in[1];                                                                   \
    const struct data *user = row->user;                                                           \
    unsigned *out = row->out;                                                                      \
    const int count = (int)(x2 - x1);                                                              \
    __VA_ARGS__                                                                                    \
  }                                                                                                \
  static const struct lanewise_info name##_info = {name, 0, {4, 4}, 1, 4};

/* clang-format off */
#define SHORT_CASE(name, column, ...)                                                              \
  MIX(name, column, __VA_ARGS__)                                                                   \
  LOOP(name,                                                                                       \
    _Pragma("omp simd simdlen(4)")                                                                 \
    for (int i = 0; i < count; i++)                                                                \
      out[i] = name##_mix(a[i], b[i], x1 + i, user);)

#define SIMD_CASE(name, column, ...)                                                               \
  MIX(name, column, __VA_ARGS__)                                                                   \
  LOOP(name,                                                                                       \
    unsigned sum = 1, last = 0, even = 0, most = 0, step = user->number;                           \
    _Pragma("omp simd reduction(+:sum) reduction(max:most) lastprivate(last) linear(even:step)")   \
    for (int i = 0; i < count; i++) {                                                              \
      out[i] = last = name##_mix(a[i], b[i], x1 + i, user) + even;                                 \
      if (last & 4)                                                                                \
        sum += last;                                                                               \
      most = last > most ? last : most;                                                            \
      even += step;                                                                                \
    }                                                                                              \
    out[0] += sum + 3 * last + even + most;)

#define SCATTER_CASE(name, column, ...)                                                            \
  MIX(name, column, __VA_ARGS__)                                                                   \
  LOOP(name,                                                                                       \
    _Pragma("omp simd safelen(8)")                                                                 \
    for (int i = 0; i < count; i++) {                                                              \
      unsigned r = name##_mix(a[i], b[i], x1 + i, user);                                           \
      if (r & 3)                                                                                   \
        out[user->number & 1 ? count - 1 - i : (i + 5) % count] = r;                               \
      else if (r & 4)                                                                              \
        put(&out[user->number & 1 ? count - 1 - i : (i + 5) % count], r);                          \
    })
/* clang-format on */

#define ENTRY(name)                                                                                \
  {                                                                                                \
#name, &name##_info                                                                            \
  }
