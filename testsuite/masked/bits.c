/* Bit i stands for lane i on either endianness, in masks of 2 and 4 lanes too. */
/* { dg-do run } */
/* { dg-additional-sources "inputs/model.c" } */
/* { dg-options "-Wall -Wextra" } */
/* { dg-option-sets "split=scalar" } */
#include "inputs/cases.h"

CASE(BITS, 1, int8_t, int32_t, ANY)
CASE(BITS, 2, int8_t, int8_t, ANY)
CASE(BITS, 2, int8_t, int64_t, ANY)
CASE(BITS, 2, int8_t, int32_t, COMPARED)
CASE(BITS, 4, int8_t, int16_t, COMPARED)
CASE(BITS, 4, int8_t, uint32_t, ANY)
CASE(BITS, 4, int8_t, int64_t, COMPARED)
CASE(BITS, 8, int8_t, int8_t, COMPARED)
CASE(BITS, 8, int8_t, int16_t, ANY)
CASE(BITS, 8, int8_t, int32_t, COMPARED)
CASE(BITS, 8, int8_t, int64_t, ANY)
CASE(BITS, 16, int8_t, uint8_t, ANY)
CASE(BITS, 16, int8_t, int16_t, COMPARED)
CASE(BITS, 32, int8_t, int8_t, COMPARED)
CASE(BITS, 32, int8_t, int16_t, ANY)
CASE(BITS, 32, int8_t, int32_t, ANY)
CASE(BITS, 64, int8_t, int8_t, ANY)
CASE(BITS, 64, int8_t, int16_t, COMPARED)
CASE(BITS, 64, int8_t, int8_t, MIDDLE)
CASE(BITS, 64, int8_t, int8_t, UNIFORM)
CASE(BITS, 8, int8_t, int32_t, BELOW)
