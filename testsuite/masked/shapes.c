/* Masks whose shape the compiler can see: constant, uniform or a prefix. */
/* { dg-do run } */
/* { dg-additional-sources "inputs/model.c" } */
/* { dg-options "-Wall -Wextra" } */
/* { dg-option-sets "masked=branchless" } */
#include "inputs/cases.h"

CASE(LOAD, 8, float, int32_t, ALL)
CASE(LOAD, 4, int16_t, int8_t, NONE)
CASE(LOAD, 16, int8_t, int8_t, MIDDLE)
CASE(LOAD_ZERO, 16, int32_t, int16_t, MIDDLE)
CASE(LOAD, 2, uint8_t, int64_t, ODD)
CASE(STORE, 16, uint8_t, int8_t, ALL)
CASE(STORE, 32, int16_t, int8_t, MIDDLE)
CASE(STORE, 4, double, int32_t, ODD)
CASE(EXPAND, 16, int16_t, int16_t, MIDDLE)
CASE(EXPAND, 4, int64_t, int16_t, ODD)
CASE(COMPRESS, 8, float, int32_t, MIDDLE)
CASE(COMPRESS, 8, int8_t, int32_t, NONE)
INDEXED_CASE(GATHER, 8, int32_t, int32_t, ODD, int32_t)
INDEXED_CASE(SCATTER, 4, int16_t, int32_t, MIDDLE, uint8_t)

CASE(LOAD, 8, int32_t, int32_t, UNIFORM)
CASE(COMPRESS, 16, int8_t, int16_t, UNIFORM)
INDEXED_CASE(GATHER, 4, float, int8_t, UNIFORM, int32_t)

CASE(LOAD, 2, int8_t, int8_t, BELOW)
CASE(LOAD, 4, int16_t, uint16_t, BELOW)
CASE(LOAD_ZERO, 8, float, int32_t, TAIL)
CASE(LOAD, 4, double, uint64_t, UP_TO)
CASE(LOAD, 16, uint8_t, uint8_t, BELOW)
CASE(LOAD, 64, int8_t, int8_t, UP_TO)
CASE(EXPAND, 16, int16_t, int32_t, BELOW)
CASE(STORE, 2, int32_t, int64_t, BELOW)
CASE(STORE, 4, uint8_t, int32_t, TAIL)
CASE(STORE, 8, float, uint32_t, UP_TO)
CASE(STORE, 8, double, int64_t, TAIL)
CASE(STORE, 32, int8_t, int8_t, BELOW)
CASE(COMPRESS, 8, int16_t, int16_t, UP_TO)
/* Unsigned sums may wrap, so this need not be a prefix. */
CASE(STORE, 16, int8_t, uint8_t, TAIL)
