/* AVX-512 for any processor: no access claims a vector's alignment, and no compress to memory or
   zero-masking, which are slow on Zen 4. */
/* { dg-do compile } */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=x86-64-v4" } */
#include "inputs/each_operation.h"

/* { dg-final { scan-function load {vmovdqu32\t\(%rsi\), %ymm\d+.%k} } } */
/* { dg-final { scan-function store {vmovdqu32\t%ymm\d+, \(%rsi\).%k} } } */
/* { dg-final { scan-function-not gather {vpgatherdd} } } */
/* { dg-final { scan-function scatter {vpscatterdd} } } */
/* { dg-final { scan-function scatter {\tje\t} } } */
/* { dg-final { scan-function expand {vpexpandd\t\(%rsi\), %ymm\d+.%k\d.\n} } } */
/* { dg-final { scan-function compress {vpcompressd\t%ymm\d+, %ymm\d+.%k\d.\n} } } */
/* { dg-final { scan-function-times over_wide {\(%rsi\).%k} 2 } } */
/* { dg-final { scan-function unsigned_index {vpgatherqd} } } */

typedef char c32 __attribute__((vector_size(32)));
typedef int i32 __attribute__((vector_size(128)));
typedef unsigned u8 __attribute__((vector_size(32)));

void over_wide(c32 *m, int *p, i32 *v) { __builtin_masked_store(*m, *v, p); }
__attribute__((target("tune=icelake-server"))) void unsigned_index(i8 *m, int *p, u8 *index)
{
  *m = __builtin_masked_gather(*m, *index, p);
}

void tight(const i8 *m, int *p)
{
  for (long i = 0; i < 64; i++)
    __builtin_masked_store(m[i], m[i], p + 8 * i);
}
/* { dg-final { scan-function-times tight {vmovdq[au]32\t%ymm[^\n]*%k} 4 } } */

typedef int i4 __attribute__((vector_size(16)));
typedef double d4 __attribute__((vector_size(32)));

/* The mask compares narrower lanes than it selects. */
d4 wider_than_mask(i4 index, const double *p, d4 pass)
{
  return __builtin_masked_gather(index >= 0, index, p, pass);
}
/* { dg-final { scan-function-not wider_than_mask {cmovn?s} } } */
