/* Wraps the code for one lane into a function, in the ways that programs hold and walk lanes. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "data.h"

#define INLINE static inline __attribute__((always_inline))
#define SET(place, value) ((place) = (__typeof__(place))(value))
#define CALL(function, ...) _Generic((F)0, float : function##f, double : function)(__VA_ARGS__)
/* Whether these raise the inexact exception is open. compare.c looks for the name. */
#define WHOLE CALL

INLINE uint64_t bits_of_double(double number)
{
  uint64_t bits;
  memcpy(&bits, &number, sizeof bits);
  return bits;
}

INLINE uint32_t bits_of_float(float number)
{
  uint32_t bits;
  memcpy(&bits, &number, sizeof bits);
  return bits;
}

#define ONCE(type, name, value, result)                                                            \
  ({                                                                                               \
    type name = value;                                                                             \
    result;                                                                                        \
  })
#define TWICE(first, second, result)                                                               \
  ONCE(__auto_type, x, ((struct { W a, b; }){first, second}), result)

#define bits_of(number) (W) _Generic(number, float : bits_of_float, double : bits_of_double)(number)
#define quotient(first, second) TWICE(first, second, x.b ? x.a / x.b : x.a)
#define shifted(first, second) TWICE(first, second, x.b < 8 * sizeof(W) ? x.a << x.b : 0)
#define rotated(first, second)                                                                     \
  TWICE(first, second, x.a << x.b % (8 * sizeof(W)) | x.a >> -x.b % (8 * sizeof(W)))
#define lowest(value) ONCE(__auto_type, x, value, x ? (W)__builtin_ctzll(x) : 64)
#define integer(value) ONCE(__auto_type, x, value, x > -1e9 && x < 1e9 ? (W)(int)x : 1)
#define clamped(value, low, high)                                                                  \
  ONCE(__auto_type, x, value, x<(low) ? (low) : x>(high) ? (high) : x)

#define narrowed(type, value, low, high)                                                           \
  ONCE(__auto_type, x, value, x > (low) ? x < (high) ? (type)x : (type)(high) : (type)(low))
#define PAIR(first, second, result)                                                                \
  ONCE(__auto_type, x, ((struct { S a, b; }){first, second}), result)
#define least(first, second) PAIR(first, second, x.a < x.b ? x.a : x.b)
#define most(first, second) PAIR(first, second, x.a > x.b ? x.a : x.b)
/* Of two small values. Only the product of large unsigned ones could overflow. */
#define times(first, second)                                                                       \
  PAIR(first, second, 2 * sizeof(A) < sizeof(S) ? x.a * x.b : (S)((W)x.a * (W)x.b))

static const uint8_t bytes[16] = {3, 1, 4, 1, 5, 9, 2, 6, 5, 3, 5, 8, 9, 7, 9, 255};

/* Each declares `name`, whose lanes can be subscripted. The second macro writes it back. */
#define VECTOR_OF(type) type __attribute__((vector_size(N * sizeof(type)), may_alias))
#define VECTOR(type, name) VECTOR_OF(type) name = *(VECTOR_OF(type) *)data->vectors->name;
#define VECTOR_END(type, name) *(VECTOR_OF(type) *)data->vectors->name = name;
#define UNION(type, name)                                                                          \
  union {                                                                                          \
    VECTOR_OF(type) whole;                                                                         \
    type lanes[N];                                                                                 \
  } name##_union = {*(VECTOR_OF(type) *)data->vectors->name};                                      \
  type *const name = name##_union.lanes;
#define UNION_END(type, name) *(VECTOR_OF(type) *)data->vectors->name = name##_union.whole;
#define ARRAY(type, name)                                                                          \
  type name[N];                                                                                    \
  VECTOR_OF(type) name##_whole = *(VECTOR_OF(type) *)data->vectors->name;                          \
  memcpy(name, &name##_whole, sizeof name);
#define ARRAY_END(type, name) memcpy(data->vectors->name, name, sizeof name);
#define POINTER(type, name) type *const name = (type *)data->vectors->name;
#define POINTER_END(type, name)

#define LOOP(lanes, ...)                                                                           \
  for (int i = 0; i < N; i++) {                                                                    \
    __VA_ARGS__                                                                                    \
  }
#define LOOP_DOWN(lanes, ...)                                                                      \
  for (int i = N; i-- > 0;) {                                                                      \
    __VA_ARGS__                                                                                    \
  }
#define LOOP_SHORT(lanes, ...)                                                                     \
  for (size_t k = 0; k < N - 1; k++) {                                                             \
    int i = (int)k;                                                                                \
    __VA_ARGS__                                                                                    \
  }
#define NEST(lanes, ...)                                                                           \
  for (int k = 0; k < N; k += N / 2)                                                               \
    for (int i = k; i < k + N / 2; i++) {                                                          \
      __VA_ARGS__                                                                                  \
    }
/* It has N iterations, of which GCC knows only that they fill whole vectors. */
#define COUNTED_LOOP(lanes, ...)                                                                   \
  for (long i = 0, end = N * (long)data->one; i < end; i++) {                                      \
    __VA_ARGS__                                                                                    \
  }
#define PLAIN_LOOP _Pragma("GCC ivdep") COUNTED_LOOP
#define WRITTEN_OUT(lanes, ...) FROM_##lanes(0, __VA_ARGS__)
#define FROM_1(first, ...)                                                                         \
  {                                                                                                \
    const int i = first;                                                                           \
    __VA_ARGS__                                                                                    \
  }
#define FROM_2(first, ...) FROM_1(first, __VA_ARGS__) FROM_1((first) + 1, __VA_ARGS__)
#define FROM_4(first, ...) FROM_2(first, __VA_ARGS__) FROM_2((first) + 2, __VA_ARGS__)
#define FROM_8(first, ...) FROM_4(first, __VA_ARGS__) FROM_4((first) + 4, __VA_ARGS__)

#define CASE(name, hold, walk, lanes, lane, unsigned_lane, bits, result, real_type, ...)           \
  static void name(const struct data *data, void *restrict output)                                 \
  {                                                                                                \
    enum { N = lanes };                                                                            \
    typedef lane A;                                                                                \
    typedef unsigned_lane U;                                                                       \
    typedef uint##bits##_t W;                                                                      \
    typedef int##bits##_t S;                                                                       \
    typedef real_type F;                                                                           \
    const A *p = data->p, *part = data->part;                                                      \
    A *q = data->q;                                                                                \
    result *out = output;                                                                          \
    const bool *flags = data->flags;                                                               \
    const unsigned number = data->number;                                                          \
    const int amount = (int)(number >> 1 & 31);                                                    \
    F real = data->real, h = 2;                                                                    \
    W u = 9, total = 0;                                                                            \
    int seen = 0, all = 1;                                                                         \
    hold(A, a) hold(A, b) hold(result, r) hold(F, f) hold(F, g) hold(F, e)                         \
        walk(lanes, __VA_ARGS__) data->vectors->scalars[0] = 1;                                    \
  found:                                                                                           \
    hold##_END(A, a) hold##_END(result, r) hold##_END(F, f) hold##_END(F, e)                       \
        data->vectors->scalars[1] = total;                                                         \
    data->vectors->scalars[2] = 2 * seen + all;                                                    \
  }                                                                                                \
  static const struct test_case name##_entry = {#name, #__VA_ARGS__, name,                         \
                                                lanes, sizeof(lane), sizeof(real_type)};
