/* A short load, the extension of its lanes and a select compile together for AVX-512. */
/* { dg-do compile } */
/* { dg-require-effective-target x86 } */
/* { dg-options "-march=x86-64-v4 -mno-mmx" } */
/* { dg-option-sets "-m32" } */
#include "split/plain.h"

#define CASE(WIDE, NARROW, N)                                                                      \
  void pick_##WIDE##_##NARROW(VECTOR(WIDE, N) * out, const char *in)                               \
  {                                                                                                \
    VECTOR(WIDE, N) sign, other;                                                                   \
    VECTOR(NARROW, N) narrow;                                                                      \
    __builtin_memcpy(&sign, in + 32, sizeof sign);                                                 \
    __builtin_memcpy(&narrow, in + 16, sizeof narrow);                                             \
    __builtin_memcpy(&other, in, sizeof other);                                                    \
    VECTOR(WIDE, N) mask = sign > 0;                                                               \
    *out = (mask & __builtin_convertvector(narrow, VECTOR(WIDE, N))) | (~mask & other);            \
  }

CASE(i64, i32, 2)
CASE(i64, u32, 2)
CASE(i64, i16, 2)
CASE(i32, i16, 4)
CASE(i32, u8, 4)
CASE(i16, i8, 8)
