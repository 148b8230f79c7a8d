/* Which loops run on wider registers than their vectors need. */
/* { dg-do compile } */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=x86-64-v4 -mprefer-vector-width=512 -fopt-info-vec" } */
#define LOAD __builtin_masked_load
#define STORE __builtin_masked_store
#define LOOP FUNCTION
#include "inputs/joined_loops.h"

__attribute__((target("prefer-vector-width=256"))) FUNCTION(preferred, STORE(live, IN + k, to + i))

    /* { dg-final { scan-remark-times {joined_loops.h:\d+:\d+: optimized: lanewise: 4 iterations} 8 } } */
    /* { dg-final { scan-function copy {vpaddd[^\n]*zmm} } } */
    /* { dg-final { scan-function sparse {zmm\d+, [^\n]*\).%k} } } */
    /* { dg-final { scan-function-not running {zmm} } } */
    /* { dg-final { scan-function preferred {ymm} } } */
    /* { dg-final { scan-function-not preferred {zmm} } } */

    typedef int i8 __attribute__((vector_size(32)));

/* Only the total of the lanes matters, also in the wide loop. */
int dot(const short *a, const short *b, int n)
{
  const i8 lane = {0, 1, 2, 3, 4, 5, 6, 7};
  i8 sum = {0};
  for (int i = 0; i < n; i += 8)
    sum += __builtin_convertvector(LOAD(lane < n - i, a + i), i8) *
           __builtin_convertvector(LOAD(lane < n - i, b + i), i8);
  return sum[0] + sum[1] + sum[2] + sum[3] + sum[4] + sum[5] + sum[6] + sum[7];
}
/* { dg-final { scan-function dot {vpmaddwd[^\n]*zmm} } } */
