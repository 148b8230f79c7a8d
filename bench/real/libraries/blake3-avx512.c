/* BLAKE3's AVX-512 code through SIMDe. */
#define WITH_AVX512
#include "../shim/x86.h"

/* What SIMDe lacks, as far as BLAKE3 uses it: the store's mask is all ones. */
typedef long long i64x4 __attribute__((vector_size(32)));
typedef int i32x4 __attribute__((vector_size(16)));
#define __mmask8 simde__mmask8
#define __mmask16 simde__mmask16
#define _MM_CMPINT_LT 1
#define _mm512_cmp_epu32_mask(a, b, less) ((__mmask16)~simde_mm512_cmple_epu32_mask(b, a))
#define _mm256_cvtepi64_epi32(a) ((__m128i) __builtin_convertvector((i64x4)(a), i32x4))
#define _mm256_mask_storeu_epi32(p, all, a) _mm256_storeu_si256((__m256i *)(p), a)

#include <blake3_avx512.c>
#define HASH_MANY blake3_hash_many_avx512
#include "blake3.h"
