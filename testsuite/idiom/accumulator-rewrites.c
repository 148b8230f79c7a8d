/* The carried sums whose terms are added across lanes, and those that must keep their lanes. */
/* { dg-require-effective-target x86 } */
/* { dg-options "-march=x86-64-v3" } */
/* { dg-option-sets "-O3" } */
#include "split/plain.h"

#define TOTAL(name, Total, Narrow, term)                                                           \
  Total name(const VECTOR(Narrow, 32) * a, const VECTOR(Narrow, 32) * b, long count)               \
  {                                                                                                \
    VECTOR(i32, 32) sum = {0};                                                                     \
    for (long i = 0; i < count; i++)                                                               \
      sum += term;                                                                                 \
    Total total = 0;                                                                               \
    _Pragma("GCC unroll 32") for (int i = 0; i < 32; i++) total += sum[i];                         \
    return total;                                                                                  \
  }
#define WIDE(narrow) __builtin_convertvector(narrow[i], VECTOR(i32, 32))

TOTAL(dot_product, i32, i8, WIDE(a) * WIDE(b))
/* { dg-final { scan-function-times dot_product {pmaddwd} 2 } } */
TOTAL(byte_total, i32, u8, WIDE(a) - WIDE(b))
/* { dg-final { scan-function byte_total {psadbw} } } */
TOTAL(wide_factors, i32, u16, WIDE(a) * WIDE(b))
/* { dg-final { scan-function-not wide_factors {pmaddwd} } } */
TOTAL(wide_total, i64, i16, WIDE(a) * WIDE(b))
/* { dg-final { scan-function-times wide_total {paddd} 4 } } */
