/* Intrinsics that only move or compare lanes give the instruction's result, and merge with what is
   around them. In C++, GCC takes them for calls that may throw. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-require-effective-target x86_64 } */
/* { dg-additional-options "-msse4.1 -fno-ipa-icf" } */
#include <smmintrin.h>

#include "split/plain.h"

#define BODY(...)                                                                                  \
  (__m128i a, __m128i b)                                                                           \
  {                                                                                                \
    __m64 c = _mm_movepi64_pi64(a), d = _mm_movepi64_pi64(b);                                      \
    __m128 x = _mm_cvtepi32_ps(a), y = (__m128)b;                                                  \
    (void)c, (void)d, (void)x, (void)y;                                                            \
    return (__m128i)(__VA_ARGS__);                                                                 \
  }
#define CASE(name, ...)                                                                            \
  extern "C" APART __m128i name BODY(__VA_ARGS__)                                                  \
  MODEL static __m128i model_##name BODY(__VA_ARGS__) static const bool checked_##name =           \
      agree(name, model_##name, __LINE__);
#define WHOLE _mm_movpi64_epi64

MODEL static bool agree(__m128i (*ours)(__m128i, __m128i), __m128i (*model)(__m128i, __m128i),
                        int line)
{
  static const u8 bytes[] = {0, 1, 0x7f, 0x80, 0xff, 0x4e};
  u32 state = 1;
  for (int trial = 0; trial < 200; trial++) {
    union {
      u8 byte[32];
      __m128i vector[2];
    } in;
    for (u8 &byte : in.byte) {
      state = state * 1103515245 + 12345;
      byte = trial % 2 ? state >> 16 : bytes[(state >> 16) % sizeof bytes];
    }
    __m128i results[] = {ours(in.vector[0], in.vector[1]), model(in.vector[0], in.vector[1])};
    if (__builtin_memcmp(&results[0], &results[1], sizeof *results) != 0) {
      __builtin_printf("line %d is wrong\n", line);
      __builtin_exit(1);
    }
  }
  return true;
}

CASE(zipped_bytes, WHOLE(_mm_unpackhi_pi8(_mm_unpacklo_pi8(c, d), d)))
CASE(zipped_words, WHOLE(_mm_unpacklo_pi16(_mm_unpackhi_pi16(c, d), c)))
CASE(unzipped, WHOLE(_mm_unpackhi_pi32(_mm_unpacklo_pi32(d, c), _mm_unpackhi_pi32(d, c))))
CASE(shuffled_back, WHOLE(_mm_shuffle_pi16(_mm_shuffle_pi16(c, 0x39), 0x93)))
CASE(greater, WHOLE(_mm_or_si64(_mm_and_si64(_mm_cmpgt_pi16(c, d), c),
                                _mm_andnot_si64(_mm_cmpgt_pi16(c, d), d))))
CASE(equal, WHOLE(_mm_xor_si64(_mm_cmpeq_pi8(c, d), _mm_cmpgt_pi32(c, d))))
CASE(gathered, WHOLE(_mm_set_pi16(_mm_extract_pi16(c, 0), 7, _mm_extract_epi16(b, 5),
                                  _mm_extract_epi8(a, 9))))
CASE(copied_lanes,
     _mm_insert_epi16(_mm_insert_epi16(a, _mm_extract_epi16(b, 2), 2), _mm_extract_epi16(b, 3), 3))
CASE(copied_byte, _mm_insert_epi8(a, _mm_extract_epi32(b, 3) + 1, 13))
CASE(rotated, _mm_or_si128(_mm_srli_epi32(a, 8), _mm_slli_epi32(a, 24)))
CASE(shifted,
     _mm_srai_epi16(_mm_slli_epi64(a, 63), 15) ^ _mm_srli_epi16(b, 16) ^ _mm_srai_epi32(b, 40))
CASE(blended, _mm_blendv_epi8(a, b, (__m128i)_mm_cmpnlt_ps(x, y)))
CASE(retested, (__v4si)_mm_cmpnle_ps(x, y) < 0)
CASE(ordered, _mm_blendv_ps(x, y, _mm_cmpord_ps(y, y)))

int main() {}

/* { dg-final { scan-function-not rotated {por} { target optimize } } } */
/* { dg-final { scan-function-not unzipped {punpckl} { target optimize } } } */
/* { dg-final { scan-function-not shuffled_back {pshuf} { target optimize } } } */
/* { dg-final { scan-function greater {pmaxsw} { target { gcc>=12 && optimize } } } } */
/* { dg-final { scan-function-not copied_lanes {pextrw} { target optimize } } } */
/* { dg-final { scan-function-not retested {pcmpgt|psrad} { target optimize } } } */
