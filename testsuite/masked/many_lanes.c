/* More lanes than a word has bits. Shifting a lane mask by 64 would show here. */
/* { dg-do run } */
/* { dg-additional-sources "inputs/model.c" } */
/* { dg-options "-Wall -Wextra" } */
/* { dg-loop short } */
#include "inputs/cases.h"

CASE(LOAD, 128, int8_t, int8_t, ANY)
CASE(LOAD, 128, uint8_t, uint8_t, BELOW)
CASE(STORE, 256, uint8_t, int8_t, ANY)
CASE(STORE, 128, int32_t, int8_t, MIDDLE)
CASE(EXPAND, 128, int8_t, int8_t, ANY)
CASE(COMPRESS, 256, int16_t, int8_t, ANY)
INDEXED_CASE(GATHER, 128, int8_t, int8_t, ANY, uint8_t)
INDEXED_CASE(ADD_SCALAR, 256, uint32_t, int8_t, ANY, int8_t)
