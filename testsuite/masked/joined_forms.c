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
