/* CASES names the table. WIDTHS lists the bytes of the vectors, and 0 for scalars. */
#include "cases.h"

#include <lanewise_vector.h>
#include <stdint.h>

#ifndef CASES
#define CASES our_cases
#endif
#ifdef __clang_analyzer__
#define WIDTHS(X) X(16)
#elif !defined WIDTHS
#define WIDTHS(X) X(16) X(32) X(64) X(128)
#endif

typedef int8_t i8;
typedef int16_t i16;
typedef int32_t i32;
typedef int64_t i64;
typedef uint8_t u8;
typedef uint16_t u16;
typedef uint32_t u32;
typedef uint64_t u64;
typedef float f32;
typedef double f64;

/* clang-format off */
#define OF_INTEGERS(X, T, W) \
  X(T, W, INTEGERS, EXACT, min, EACH(min, a[i], b[i])) \
  X(T, W, INTEGERS, EXACT, max, EACH(max, a[i], b[i])) \
  X(T, W, INTEGERS, EXACT, add_sat, EACH(add_sat, a[i], b[i])) \
  X(T, W, INTEGERS, EXACT, sub_sat, EACH(sub_sat, a[i], b[i])) \
  X(T, W, INTEGERS, EXACT, reduce_min, ALL(reduce_min)) \
  X(T, W, INTEGERS, EXACT, reduce_max, ALL(reduce_max))

#define OF_SIGNED(X, T, W) OF_INTEGERS(X, T, W) \
  X(T, W, INTEGERS, EXACT, abs, EACH(abs, a[i]))

/* Those that do not mind the sign, too. */
#define OF_UNSIGNED(X, T, W) OF_INTEGERS(X, T, W) \
  X(T, W, INTEGERS, EXACT, popcount, EACH(popcount, a[i])) \
  X(T, W, INTEGERS, EXACT, bitreverse, EACH(bitreverse, a[i])) \
  X(T, W, INTEGERS, NOT_ZERO, clzg, EACH(clzg, a[i])) \
  X(T, W, INTEGERS, NOT_ZERO, ctzg, EACH(ctzg, a[i])) \
  X(T, W, INTEGERS, EXACT, clzg_or, EACH(clzg, a[i], b[i])) \
  X(T, W, INTEGERS, EXACT, ctzg_or, EACH(ctzg, a[i], b[i])) \
  X(T, W, INTEGERS, EXACT, fshl, EACH(fshl, a[i], b[i], c[i])) \
  X(T, W, INTEGERS, EXACT, fshr, EACH(fshr, a[i], b[i], c[i])) \
  X(T, W, INTEGERS, EXACT, fshl_of_one, EACH(fshl, a[i], a[i], b[i])) \
  X(T, W, INTEGERS, EXACT, fshr_by_3, EACH(fshr, a[i], b[i], (vector)((a[i] & 0) + 3))) \
  X(T, W, INTEGERS, EXACT, reduce_add, ALL(reduce_add)) \
  X(T, W, INTEGERS, EXACT, reduce_mul, ALL(reduce_mul)) \
  X(T, W, INTEGERS, EXACT, reduce_and, ALL(reduce_and)) \
  X(T, W, INTEGERS, EXACT, reduce_or, ALL(reduce_or)) \
  X(T, W, INTEGERS, EXACT, reduce_xor, ALL(reduce_xor))

#define UNARY(X, T, W, name) X(T, W, FLOATS, EXACT, name, EACH(name, a[i]))
#define BINARY(X, T, W, name) X(T, W, FLOATS, EXACT, name, EACH(name, a[i], b[i]))
#define OF_FLOATS(X, T, W) \
  UNARY(X, T, W, abs) UNARY(X, T, W, sqrt) UNARY(X, T, W, canonicalize) UNARY(X, T, W, ceil) \
  UNARY(X, T, W, floor) UNARY(X, T, W, trunc) UNARY(X, T, W, round) UNARY(X, T, W, roundeven) \
  UNARY(X, T, W, rint) UNARY(X, T, W, nearbyint) UNARY(X, T, W, sin) UNARY(X, T, W, cos) \
  UNARY(X, T, W, tan) UNARY(X, T, W, asin) UNARY(X, T, W, acos) UNARY(X, T, W, atan) \
  UNARY(X, T, W, sinh) UNARY(X, T, W, cosh) UNARY(X, T, W, tanh) UNARY(X, T, W, exp) \
  UNARY(X, T, W, exp2) UNARY(X, T, W, exp10) UNARY(X, T, W, log) UNARY(X, T, W, log2) \
  UNARY(X, T, W, log10) BINARY(X, T, W, copysign) BINARY(X, T, W, pow) BINARY(X, T, W, atan2) \
  BINARY(X, T, W, fmod) BINARY(X, T, W, minimum) BINARY(X, T, W, maximum) \
  BINARY(X, T, W, minimumnum) BINARY(X, T, W, maximumnum) \
  X(T, W, FLOATS, EITHER_ZERO, min, EACH(min, a[i], b[i])) \
  X(T, W, FLOATS, EITHER_ZERO, max, EACH(max, a[i], b[i])) \
  X(T, W, FLOATS, EITHER_ZERO, minnum, EACH(minnum, a[i], b[i])) \
  X(T, W, FLOATS, EITHER_ZERO, maxnum, EACH(maxnum, a[i], b[i])) \
  X(T, W, FLOATS, EXACT, fma, EACH(fma, a[i], b[i], c[i])) \
  X(T, W, FLOATS, EXPONENT, ldexp, EACH(ldexp, a[i], ((const TYPE_##W(i32, T) *)c)[i])) \
  X(T, W, FLOATS, EITHER_ZERO, reduce_min, ALL(reduce_min)) \
  X(T, W, FLOATS, EITHER_ZERO, reduce_max, ALL(reduce_max)) \
  X(T, W, FLOATS, EXACT, reduce_minimum, ALL(reduce_minimum)) \
  X(T, W, FLOATS, EXACT, reduce_maximum, ALL(reduce_maximum))

#define OF_WIDTH(X, W) \
  OF_SIGNED(X, i8, W) OF_SIGNED(X, i16, W) OF_SIGNED(X, i32, W) OF_SIGNED(X, i64, W) \
  OF_UNSIGNED(X, u8, W) OF_UNSIGNED(X, u16, W) OF_UNSIGNED(X, u32, W) OF_UNSIGNED(X, u64, W) \
  OF_FLOATS(X, f32, W) OF_FLOATS(X, f64, W)
/* clang-format on */

/* Lanes of T, as many as there are of LIKE in that width. */
#define TYPE_0(T, LIKE) T
#define TYPE_8(T, LIKE) LANEWISE_VECTOR(T, 8 / sizeof(LIKE))
#define TYPE_16(T, LIKE) LANEWISE_VECTOR(T, 16 / sizeof(LIKE))
#define TYPE_32(T, LIKE) LANEWISE_VECTOR(T, 32 / sizeof(LIKE))
#define TYPE_64(T, LIKE) LANEWISE_VECTOR(T, 64 / sizeof(LIKE))
#define TYPE_128(T, LIKE) LANEWISE_VECTOR(T, 128 / sizeof(LIKE))

#define EACH(name, ...) ((vector *)results)[i] = lanewise_elementwise_##name(__VA_ARGS__)
/* In place of a scalar, a reduction takes a vector of one lane. */
#define ALL(name) *(lane *)&((vector *)results)[i] = lanewise_##name(((const reduced *)a)[i])

#define DEFINE(T, W, kind, quirk, name, statement)                                                 \
  static void name##_##T##_##W(void *__restrict results, const void *first, const void *second,    \
                               const void *third)                                                  \
  {                                                                                                \
    typedef T lane __attribute__((unused));                                                        \
    typedef TYPE_##W(T, T) vector;                                                                 \
    typedef LANEWISE_VECTOR(T, sizeof(vector) / sizeof(T)) reduced __attribute__((unused));        \
    const vector *a = (const vector *)first, *b = (const vector *)second,                          \
                 *c = (const vector *)third;                                                       \
    (void)b, (void)c;                                                                              \
    EACH_VECTOR_ALONE                                                                              \
    for (size_t i = 0; i < OPERAND_BYTES / sizeof(vector); i++)                                    \
      statement;                                                                                   \
  }
#define LIST(T, W, kind, quirk, name, statement)                                                   \
  {#name, #T, sizeof(T), W, kind, quirk, name##_##T##_##W},

/* Neither compiler unrolls the loop, so that it shows the builtin's own code. */
#define EACH_VECTOR_ALONE _Pragma("GCC unroll 1")

#define DEFINE_WIDTH(W) OF_WIDTH(DEFINE, W)
#define LIST_WIDTH(W) OF_WIDTH(LIST, W)

WIDTHS(DEFINE_WIDTH)

const struct builtin_case CASES[] = {WIDTHS(LIST_WIDTH){NULL, NULL, 0, 0, INTEGERS, EXACT, NULL}};
