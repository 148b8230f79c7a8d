/* Legal is not fast: for any AVX2 processor, the masked load and store are, but no gather. */
/* { dg-do compile } */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=x86-64-v3" } */
#include "inputs/each_operation.h"

/* { dg-final { scan-function load {vpmaskmovd} } } */
/* { dg-final { scan-function store {vpmaskmovd} } } */
/* { dg-final { scan-function-not gather {vpgather} } } */
/* { dg-final { scan-function expand {vpermd} } } */
/* { dg-final { scan-function compress {vpermd.*vpmaskmovd} } } */

typedef int i2 __attribute__((vector_size(8)));

void half_register(i2 *m, int *p) { m[1] = __builtin_masked_load(*m, p); }
/* { dg-final { scan-function half_register {vpmaskmovd} } } */
