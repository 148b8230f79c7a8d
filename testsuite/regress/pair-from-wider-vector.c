/* A pair of floats that is cut from a wider vector raises nothing from the lanes that it left. */
/* { dg-do run } */
/* { dg-options "-lm" } */
#include <fenv.h>

#include "split/plain.h"

typedef VECTOR(f32, 2) f32x2;
typedef VECTOR(i32, 2) i32x2;

/* Wherever a shuffle puts the other lanes, each overflows, is invalid or is inexact. */
#define CASE(name, T, N, other, R, expression)                                                     \
  APART void name##_##N(R *out, const VECTOR(T, N) * in)                                           \
  {                                                                                                \
    VECTOR(T, N) whole = *in;                                                                      \
    whole = __builtin_shuffle(whole, (VECTOR(i32, N)){0, 2, 1, 3}) + (VECTOR(T, N)){0};            \
    VECTOR(T, 2) pair = {whole[0], whole[1]};                                                      \
    *out = (expression);                                                                           \
  }                                                                                                \
  __attribute__((constructor)) static void check_##name##_##N(void)                                \
  {                                                                                                \
    VECTOR(T, N) in = {1, other, 2, other};                                                        \
    R out;                                                                                         \
    feclearexcept(FE_ALL_EXCEPT);                                                                  \
    name##_##N(&out, &in);                                                                         \
    CHECK(!fetestexcept(FE_ALL_EXCEPT));                                                           \
  }

/* Wider than a register, since a function that the plugin does not change keeps GCC's fault. */
#ifdef __AVX512F__
#define WIDE 32
#else
#define WIDE 16
#endif

CASE(product, f32, WIDE, 3e38F, f32x2, pair * 2 - 1)
CASE(square, f32, 32, 3e38F, f32x2, pair *pair)
CASE(less, f32, WIDE, __builtin_nanf(""), i32x2, pair < 2)
CASE(truncated, f32, WIDE, 3e38F, i32x2, __builtin_convertvector(pair, i32x2))
CASE(floated, i32, WIDE, 0x7fffffff, f32x2, __builtin_convertvector(pair, f32x2))

int main(void) { return 0; }
