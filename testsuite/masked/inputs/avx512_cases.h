/* One or more of each family of AVX-512's masked accesses. */
#include "intrinsic_cases.h"

INTRINSIC(LOAD, 16, 4, __m512, value = _mm512_mask_loadu_ps(value, bits, p))
INTRINSIC(LOAD_ZERO, 64, 1, __m512i, value = _mm512_maskz_loadu_epi8(bits, p))
INTRINSIC(LOAD, 2, 8, __m128i, value = _mm_mask_loadu_epi64(value, bits, p))
INTRINSIC(LOAD, 1, 4, __m128, value = _mm_mask_load_ss(value, bits, p))
INTRINSIC(STORE, 16, 2, __m256i, _mm256_mask_storeu_epi16(p, bits, value))
INTRINSIC(STORE, 4, 8, __m256d, _mm256_mask_storeu_pd(p, bits, value))
INTRINSIC(STORE, 1, 8, __m128d, _mm_mask_store_sd(p, bits, value))
INTRINSIC(STORE, 8, 2, __m128i,
          _mm256_mask_cvtepi32_storeu_epi16(p, bits, _mm256_cvtepi16_epi32(value)))
INTRINSIC(STORE, 4, 1, __m128i, _mm_mask_cvtsepi32_storeu_epi8(p, bits, _mm_cvtepi8_epi32(value)))
INTRINSIC(STORE, 2, 4, __m128i,
          _mm_mask_cvtusepi64_storeu_epi32(p, bits, _mm_cvtepu32_epi64(value)))
INTRINSIC(EXPAND, 16, 4, __m512i, value = _mm512_mask_expandloadu_epi32(value, bits, p))
INTRINSIC(EXPAND_ZERO, 4, 8, __m256d, value = _mm256_maskz_expandloadu_pd(bits, p))
INTRINSIC(COMPRESS, 8, 8, __m512i, _mm512_mask_compressstoreu_epi64(p, bits, value))
INTRINSIC(COMPRESS, 4, 4, __m128, _mm_mask_compressstoreu_ps(p, bits, value))

INDEXED_INTRINSIC(GATHER, 16, 4, __m512, __m512i, 4, 4,
                  value = _mm512_mask_i32gather_ps(value, bits, index, p, 4))
INDEXED_INTRINSIC(GATHER, 2, 8, __m128i, __m128i, 4, 2,
                  value = _mm_mmask_i32gather_epi64(value, bits, index, p, 2))
INDEXED_INTRINSIC(SCATTER, 8, 4, __m256i, __m512i, 8, 4,
                  _mm512_mask_i64scatter_epi32(p, bits, index, value, 4))
INDEXED_INTRINSIC(SCATTER, 2, 4, __m128, __m128i, 8, 8,
                  _mm_mask_i64scatter_ps(p, bits, index, value, 8))
UNMASKED_INTRINSIC(SCATTER, 8, 8, __m512d, __m256i, 4, 8, _mm512_i32scatter_pd(p, index, value, 8))
