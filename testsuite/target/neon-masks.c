/* A mask of bytes as bits. masked/bits.c runs these. */
/* { dg-require-effective-target aarch64 } */
/* { dg-options "-march=armv8-a" } */
#include "split/plain.h"

#define BITS_OF(lanes)                                                                             \
  u64 bits_##lanes(const VECTOR(i8, lanes) * a) { return __builtin_mask_bits(*a > 3); }

BITS_OF(8)
/* { dg-final { scan-function-times bits_8 {\tadd[vp]\t} 1 } } */
BITS_OF(16)
/* { dg-final { scan-function-times bits_16 {\taddp\t} 3 } } */
BITS_OF(64)
/* { dg-final { scan-function-times bits_64 {\taddp\t} 4 } } */
