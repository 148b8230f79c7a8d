/* Expand and compress. */
/* { dg-do run } */
/* { dg-additional-sources "inputs/model.c" } */
/* { dg-options "-Wall -Wextra" } */
/* { dg-option-sets "masked=branch" "masked=branchless" } */
#include "inputs/cases.h"

CASE(EXPAND, 2, int64_t, int64_t, ANY)
CASE(EXPAND, 4, float, int32_t, COMPARED)
CASE(EXPAND_ZERO, 4, double, int8_t, ANY)
CASE(EXPAND, 8, int8_t, int8_t, ANY)
CASE(EXPAND, 16, int32_t, int32_t, COMPARED)
CASE(EXPAND, 16, uint16_t, int16_t, ANY)
CASE(EXPAND_ZERO, 32, uint8_t, int8_t, COMPARED)
CASE(COMPRESS, 1, int16_t, int32_t, ANY)
CASE(COMPRESS, 4, int8_t, int32_t, ANY)
CASE(COMPRESS, 4, uint32_t, int32_t, ANY)
CASE(COMPRESS, 8, uint8_t, int8_t, ANY)
CASE(COMPRESS, 8, float, int32_t, COMPARED)
CASE(COMPRESS, 8, double, int16_t, COMPARED)
CASE(COMPRESS, 16, int16_t, int8_t, ANY)
CASE(COMPRESS, 64, int8_t, int8_t, COMPARED)
