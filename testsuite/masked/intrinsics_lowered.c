/* intrinsics=lower leaves no masked access, in any family. */
/* { dg-do compile } */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=icelake-server intrinsics=lower -fdump-tree-optimized" } */
#include "inputs/avx512_cases.h"

void aligned_forms(void *p, __m512i *v, __mmask16 k)
{
  *v = _mm512_mask_load_epi32(*v, k, p);
  _mm512_mask_store_ps(p, k, _mm512_maskz_load_ps(k, v));
  _mm512_mask_store_epi64(p, k, *v);
}

void narrow_packed_forms(void *p, __m256i *v, __mmask32 k)
{
  _mm256_mask_compressstoreu_epi8(p, k, _mm256_maskz_expandloadu_epi16(k, v));
}

/* Narrowing saturates. */
int saturates(void)
{
  signed char low[2], high[2];
  _mm_mask_cvtsepi64_storeu_epi8(low, 2, _mm_set1_epi64x(-1000));
  _mm_mask_cvtusepi32_storeu_epi8(high, 2, _mm_set1_epi32(-1000));
  return low[1] * 1000 + (unsigned char)high[1];
}

/* { dg-final { scan-tree-dump-not {ia32_\w*(load|store|gather|scatter|mem_mask)} optimized } } */
/* { dg-final { scan-function saturates {\$-127745,} } } */
