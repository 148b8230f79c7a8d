/* An index extends by its own signedness and counts elements, whatever its own size. Of lanes
   with one index, a scatter keeps the last and a histogram counts each. */
/* { dg-do run } */
/* { dg-additional-sources "inputs/model.c" } */
/* { dg-options "-Wall -Wextra" } */
/* { dg-option-sets "masked=branch" "masked=branchless" "gather=native" } */
#include "inputs/cases.h"

INDEXED_CASE(GATHER, 1, int8_t, int8_t, ANY, int64_t)
INDEXED_CASE(GATHER, 2, float, int32_t, ANY, uint32_t)
INDEXED_CASE(GATHER, 2, double, int64_t, COMPARED, int32_t)
INDEXED_CASE(GATHER_ZERO, 4, int64_t, int8_t, ANY, uint16_t)
INDEXED_CASE(GATHER, 4, double, int64_t, ANY, uint64_t)
INDEXED_CASE(GATHER, 8, float, int32_t, COMPARED, int32_t)
INDEXED_CASE(GATHER, 8, int32_t, int32_t, ANY, uint32_t)
INDEXED_CASE(GATHER, 16, uint32_t, int16_t, ANY, uint8_t)
INDEXED_CASE(GATHER_ZERO, 16, int16_t, int16_t, COMPARED, int8_t)
INDEXED_CASE(GATHER, 4, float, int32_t, ALL, int16_t)
INDEXED_CASE(SCATTER, 2, int32_t, int64_t, ANY, int64_t)
INDEXED_CASE(SCATTER, 4, double, int32_t, COMPARED, uint8_t)
INDEXED_CASE(SCATTER, 8, float, int32_t, ANY, uint32_t)
INDEXED_CASE(SCATTER, 16, uint8_t, int8_t, COMPARED, int32_t)
INDEXED_CASE(ADD, 8, int32_t, int32_t, COMPARED, int32_t)
INDEXED_CASE(ADD, 4, float, int32_t, ANY, int16_t)
INDEXED_CASE(ADD_SCALAR, 2, double, int8_t, ANY, int8_t)
INDEXED_CASE(ADD_SCALAR, 16, int8_t, int8_t, ANY, uint8_t)
INDEXED_CASE(UADD_SAT, 8, uint8_t, int16_t, ANY, uint16_t)
INDEXED_CASE(UADD_SAT, 4, uint64_t, int32_t, ALL, int32_t)
INDEXED_CASE(UMIN, 8, uint32_t, int32_t, ANY, uint32_t)
INDEXED_CASE(UMAX, 4, uint16_t, int64_t, ANY, int64_t)
