/* Loads and stores under masks known only at run time. No lane claims more than its alignment. */
/* { dg-do run } */
/* { dg-additional-sources "inputs/model.c" } */
/* { dg-options "-Wall -Wextra" } */
/* { dg-option-sets "masked=branch" "masked=branchless" } */
#include "inputs/cases.h"

CASE(LOAD, 1, int32_t, int8_t, ANY)
CASE(LOAD, 2, double, int32_t, ANY)
CASE(LOAD, 4, uint8_t, int8_t, COMPARED)
CASE(LOAD_ZERO, 4, float, int32_t, ANY)
CASE(LOAD, 8, float, int32_t, COMPARED)
CASE(LOAD, 8, int64_t, uint16_t, ANY)
CASE(LOAD, 16, int16_t, int16_t, COMPARED)
CASE(LOAD_ZERO, 32, int8_t, uint8_t, ANY)
CASE(LOAD, 64, uint8_t, int8_t, COMPARED)
CASE(STORE, 1, double, int64_t, COMPARED)
CASE(STORE, 2, int16_t, int16_t, ANY)
CASE(STORE, 4, double, int64_t, ANY)
CASE(STORE, 8, float, int32_t, COMPARED)
CASE(STORE, 16, uint32_t, int8_t, ANY)
CASE(STORE, 32, int8_t, int16_t, ANY)
CASE(STORE, 64, int16_t, int8_t, ANY)
