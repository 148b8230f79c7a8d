/* Lowered intrinsics keep their own rules: a mask's sign bit, a signed index, any scale. */
/* { dg-do run } */
/* { dg-require-effective-target x86 } */
/* { dg-additional-sources "inputs/model.c" } */
/* { dg-options "-march=x86-64-v3 intrinsics=lower -fno-tree-vectorize" } */
/* { dg-option-sets "masked=branch" } */
#include "inputs/intrinsic_cases.h"

INTRINSIC(LOAD_ZERO, 4, 4, __m128, value = _mm_maskload_ps(p, (__m128i)signs))
INTRINSIC(LOAD_ZERO, 4, 8, __m256d, value = _mm256_maskload_pd(p, (__m256i)signs))
INTRINSIC(LOAD_ZERO, 8, 4, __m256i, value = _mm256_maskload_epi32(p, signs))
INTRINSIC(STORE, 2, 8, __m128i, _mm_maskstore_epi64(p, signs, value))
INTRINSIC(STORE, 8, 4, __m256, _mm256_maskstore_ps(p, (__m256i)signs, value))
/* The instruction itself may fault on an inactive byte. */
INTRINSIC(STORE, 16, 1, __m128i, _mm_maskmoveu_si128(value, signs, p))

INDEXED_INTRINSIC(GATHER, 8, 4, __m256, __m256i, 4, 4,
                  value = _mm256_mask_i32gather_ps(value, p, index, signs, 4))
INDEXED_INTRINSIC(GATHER, 2, 8, __m128d, __m128i, 4, 1,
                  value = _mm_mask_i32gather_pd(value, p, index, signs, 1))
INDEXED_INTRINSIC(GATHER, 4, 4, __m128i, __m256i, 8, 8,
                  value = _mm256_mask_i64gather_epi32(value, p, index, signs, 8))
INDEXED_INTRINSIC(GATHER, 2, 4, __m128i, __m128i, 8, 2,
                  value = _mm_mask_i64gather_epi32(value, p, index, signs, 2);
                  if (value[1]) __builtin_abort())
UNMASKED_INTRINSIC(GATHER, 8, 4, __m256, __m256i, 4, 4, value = _mm256_i32gather_ps(p, index, 4))
UNMASKED_INTRINSIC(GATHER, 4, 8, __m256i, __m256i, 8, 8,
                   value = _mm256_i64gather_epi64(p, index, 8))
