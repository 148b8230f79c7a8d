/* Shuffles that are not plain permutes stay as they are, even on constant inputs. */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=x86-64-v4 -fdump-tree-optimized" } */
#include <immintrin.h>

int all_on(__m128i a) { return ((__v4si)_mm_mask_shuffle_epi32(a, 0xf, a, _MM_PERM_ABCD))[3]; }
/* { dg-final { scan-function-dump-not all_on pshufd optimized } } */

int partly_on(__m128i a) { return ((__v4si)_mm_mask_shuffle_epi32(a, 7, a, _MM_PERM_ABCD))[3]; }
/* { dg-final { scan-function-dump partly_on pshufd optimized } } */

int variable_mask(__m512i a, __mmask16 mask)
{
  return ((__v16si)_mm512_maskz_shuffle_epi32(mask, a, _MM_PERM_ABCD))[3];
}
/* { dg-final { scan-function-dump variable_mask pshufd optimized } } */

/* MMX's index has three bits, not four. */
char short_lookup(__m64 a) { return ((__v8qi)_mm_shuffle_pi8(a, _mm_set1_pi8(9)))[0]; }
/* { dg-final { scan-function short_lookup pshufb } } */
