/* These are the options of -march=native on Zen 5, which GCC 12 takes for Zen 3. Its masked stores,
   its compress to memory and its AVX-512 gathers are fast. */
/* { dg-do compile } */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=znver3 --param l1-cache-size=48" } */
#include "inputs/each_operation.h"

__attribute__((target("avx512vl"))) void packs(i8 *m, int *p)
{
  __builtin_masked_compress_store(*m, m[1], p);
}

__attribute__((target("avx512vl"))) void gathers(i8 *m, int *p)
{
  m[1] = __builtin_masked_gather(*m, m[2], p);
}

/* { dg-final { scan-function gathers {vpgatherdd} } } */
/* { dg-final { scan-function store {vpmaskmovd} } } */
/* { dg-final { scan-function packs {vpcompressd\t%ymm\d+, \(} } } */
/* { dg-final { scan-function-not gather {vpgather} } } */
