/* gather=scalar leaves no gather or scatter, whoever wrote it and whatever other options say. */
/* { dg-do compile } */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-O3 -march=x86-64-v3 gather=scalar intrinsics=keep -mtune=skylake-avx512" } */
/* { dg-option-sets "-mavx512f -mavx512vl" "-mavx512f -mprefer-vector-width=512" } */
#include <immintrin.h>

#include "inputs/loops.h"

typedef int i8 __attribute__((vector_size(32)));

i8 builtin(i8 mask, i8 index, int *p)
{
  __builtin_masked_scatter(mask, index, index, p);
  return __builtin_masked_gather(mask, index, p + 1);
}

__m256 intrinsic(const float *p, __m256i index) { return _mm256_i32gather_ps(p, index, 4); }
__m256 other_intrinsic(const float *p, __m256i mask) { return _mm256_maskload_ps(p, mask); }

/* { dg-final { scan-assembler-not {\tvp?(gather|scatter)} } } */
/* { dg-final { scan-function-not intrinsic {cmov|\tj} } } */
/* { dg-final { scan-function other_intrinsic {vmaskmovps} } } */
