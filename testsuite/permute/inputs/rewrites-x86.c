/* x86's shuffle builtins, which go only for a gain. */
#include "rewrites.h"

/* clang-format off */
#ifdef __SSE2__
#include <tmmintrin.h>

#define PSHUFD(v, control) (u32x4)_mm_shuffle_epi32((__m128i)(v), control)
FIRES(builtins_cancel, v1, 0, u32x4, u32x4, return PSHUFD(PSHUFD(a, 0x39), 0x93);)
FIRES(builtin_and_permute, v1, 1, u32x4, u32x4, return REVERSE4(PSHUFD(a, 0x39));)
FIRES(builtins_across_operation, v1, 1, u32x4, u32x4, return PSHUFD(PSHUFD(a, 0x1b) + PSHUFD(b, 0x1b), 0x1b);)
FIRES(lane_of_builtin, v1, 0, f32, f32x4, return _mm_unpacklo_ps(b, a)[1];)
KEPT(lone_builtin, v3, u32x4, u32x4, return PSHUFD(a, 0x39);)
KEPT(other_builtin, v1, f32, f32x4, return _mm_max_ps(a, b)[1];)
#endif

#ifdef __SSSE3__
typedef char chars VECTOR_OF(char, 16);
#define PSHUFB(v, ...) (u8x16)__builtin_ia32_pshufb128((chars)(v), __VA_ARGS__)
FIRES(lookups_merge, v2, 1, u8x16, u8x16, chars table = {3, 9, -1, 0, 7, 7, 12, 1, 15, 2, -9, 4, 8, 6, 5, 10};
      return PSHUFB(PSHUFB(a, table), table);)
KEPT(variable_lookup, v2, u8, u8x16, return (PSHUFB(a, (chars)b))[3];)
KEPT(cheap_builtins, v2, u8x16, u8x16, chars table = {3, 9, 1, 0, 7, 7, 12, 1, 15, 2, 9, 4, 8, 6, 5, 10};
     return PSHUFB(_mm_unpacklo_epi8((__m128i)a, (__m128i)b), table);)
#endif
