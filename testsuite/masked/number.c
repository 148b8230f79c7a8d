/* Masks that spread a number's bits over the lanes, and those that only look so. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-additional-sources "inputs/model.c" } */
/* { dg-options "-Wall -Wextra" } */
#include "inputs/cases.h"

#define SPREAD ((Mask){0} + (Lane)(base * UINT64_C(0x9e3779b97f4a7c15) >> 11 ^ (uint64_t)n))
#define WEIGHTS(N, first) (((Mask){0} + 1) << (Mask){COUNT_##N(first)})

#define WEIGHTED(N) (SPREAD & WEIGHTS(N, 0))
#define NOT_ZERO(N) ((SPREAD & WEIGHTS(N, 3)) != 0)
#define AS_WEIGHT(N) ((SPREAD & WEIGHTS(N, 0)) == WEIGHTS(N, 0))
#define SHIFTED(N) (SPREAD >> (Mask){COUNT_##N(0)} & 1)
#define SHIFTED_HIGH(N) ((SPREAD >> (Mask){COUNT_##N(8 * sizeof(Lane) - (N))} & 1) == 1)
#define ZERO(N) ((SPREAD & WEIGHTS(N, 0)) == 0)
#define POSITIVE(N) ((SPREAD & (Mask){1, 2, 4, 8, 16, 32, 64, -128}) > 0)
#define TWO_BITS(N) (SPREAD >> (Mask){COUNT_##N(0)} & 3)
#define SWAPPED(N) (SPREAD & (Mask){1, 2, 8, 4})

CASE(LOAD, 8, int32_t, int32_t, WEIGHTED)
CASE(BITS, 8, int8_t, uint8_t, WEIGHTED)
CASE(STORE, 16, int64_t, uint16_t, WEIGHTED)
CASE(BITS, 64, int8_t, uint64_t, WEIGHTED)
CASE(EXPAND, 4, float, int32_t, NOT_ZERO)
CASE(COMPRESS, 16, int32_t, int32_t, NOT_ZERO)
CASE(BITS, 4, int8_t, int64_t, AS_WEIGHT)
INDEXED_CASE(SCATTER, 8, int32_t, int32_t, AS_WEIGHT, int32_t)
CASE(LOAD, 32, int32_t, int32_t, SHIFTED)
CASE(BITS, 8, int8_t, int8_t, SHIFTED)
CASE(BITS, 4, int8_t, int16_t, SHIFTED_HIGH)
CASE(STORE, 8, uint8_t, int64_t, SHIFTED_HIGH)
CASE(BITS, 8, int8_t, int32_t, ZERO)
CASE(BITS, 8, int8_t, int8_t, POSITIVE)
CASE(BITS, 8, int8_t, int32_t, TWO_BITS)
CASE(BITS, 4, int8_t, int32_t, SWAPPED)

typedef VECTOR(int32_t, 8) i32x8;

uint64_t round_trip(int number)
{
  return __builtin_mask_bits((number & (i32x8){1, 2, 4, 8, 16, 32, 64, 128}) != 0);
}
/* { dg-final { scan-function-not round_trip {%[xy]mm} { target { x86 && optimize } } } } */
