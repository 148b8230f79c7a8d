/* Calls that are combined still do what one call would, beside guard pages. Each part writes an
   operation as several calls. */
/* { dg-do run } */
/* { dg-additional-sources "inputs/model.c" } */
/* { dg-options "-Wall -Wextra" } */
#include "inputs/cases.h"

static volatile int nothing;
#define SIGNS (given < 0)
#define ON (mask != 0)

/* One test of the mask for two calls. */
#undef DO_STORE
#define DO_STORE                                                                                   \
  __builtin_masked_store(mask, value + __builtin_masked_load(mask, p) * (Lane)nothing, p)
CASE(STORE, 8, int32_t, int32_t, COMPARED)
CASE(STORE, 16, int8_t, int8_t, ANY)
CASE(STORE, 16, int16_t, int16_t, BELOW)
CASE(STORE, 4, int64_t, int64_t, UNIFORM)
#undef DO_SCATTER
#define DO_SCATTER                                                                                 \
  __builtin_masked_scatter(mask, index,                                                            \
                           value + __builtin_masked_gather(mask, index, p) * (Lane)nothing, p)
INDEXED_CASE(SCATTER, 8, int32_t, int32_t, ANY, int32_t)
INDEXED_CASE(SCATTER, 8, int16_t, int16_t, BELOW, uint8_t)

/* A covered store, two that merge, and a load of what they wrote. */
#undef DO_STORE
#define DO_STORE                                                                                   \
  __builtin_masked_store(mask & 6, ~value, p);                                                     \
  __builtin_masked_store(mask, ~value, p);                                                         \
  __builtin_masked_store(ON &SIGNS, value, p);                                                     \
  __builtin_masked_store(mask, __builtin_masked_load(ON &SIGNS, p, value), p)
CASE(STORE, 8, int32_t, int32_t, ANY)
CASE(STORE, 16, uint8_t, int16_t, ANY)
#undef DO_STORE
#define DO_STORE                                                                                   \
  __builtin_masked_store(ON &SIGNS, value, p);                                                     \
  __builtin_masked_store(ON & ~SIGNS, value, p)
CASE(STORE, 8, float, int32_t, ANY)
CASE(STORE, 4, double, int8_t, ANY)

/* A blend for `pass`. */
#undef DO_LOAD
#define DO_LOAD value = (__builtin_masked_load(ON, p) & ON) | (value & ~ON)
CASE(LOAD, 8, int32_t, int32_t, ANY)
#undef DO_EXPAND
#define DO_EXPAND value = ((__builtin_masked_expand_load(mask, p) ^ value) & mask) ^ value
CASE(EXPAND, 8, int16_t, int16_t, COMPARED)

/* A store that truncates, and a load that extends, from and to the mask's lanes. */
#undef DO_STORE
#define DO_STORE                                                                                   \
  __builtin_masked_store(                                                                          \
      mask,                                                                                        \
      __builtin_convertvector(__builtin_convertvector(value, Mask) + (Lane)nothing / (given | 1),  \
                              __typeof__(value)),                                                  \
      p)
CASE(STORE, 16, int8_t, int32_t, ANY)
CASE(STORE, 8, uint16_t, int32_t, BELOW)
CASE(STORE, 2, int8_t, int64_t, COMPARED)
CASE(STORE, 64, uint8_t, int16_t, COMPARED)
CASE(STORE, 8, int32_t, int64_t, ODD)
#undef DO_LOAD_ZERO
#define DO_LOAD_ZERO                                                                               \
  volatile Mask wide = __builtin_convertvector(__builtin_masked_load(mask, p), Mask);              \
  Mask kept = wide;                                                                                \
  value = __builtin_convertvector(kept, __typeof__(value));                                        \
  value ^= __builtin_convertvector(kept != __builtin_convertvector(value, Mask), __typeof__(value))
CASE(LOAD_ZERO, 16, uint8_t, int32_t, ANY)
CASE(LOAD_ZERO, 8, int8_t, int16_t, COMPARED)
CASE(LOAD_ZERO, 4, int16_t, int64_t, BELOW)
CASE(LOAD_ZERO, 2, uint32_t, int64_t, ANY)
