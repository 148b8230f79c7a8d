/* The frame of the program that x86-shuffles.exp writes. */
#include <immintrin.h>

#include "split/plain.h"

/* Inputs whose bytes all differ. */
#define WORD(i) (long long)(0x0807060504030201ULL + (i)*0x0808080808080808ULL)
#define AT(width, first) (*(const __m##width##i_u *)(words + first))
#define LOW(v)                                                                                     \
  ((__m128i){((VECTOR(i64, sizeof(v) / 8))(v))[0], ((VECTOR(i64, sizeof(v) / 8))(v))[1]})

/* Word by word, so that a result that is known needs no AVX-512 instruction. */
#define MIX_IN(i)                                                                                  \
  if (i < sizeof bits / 8)                                                                         \
    hash = (hash ^ hash >> 29) * 0x9e3779b97f4a7c15 + bits[i % (sizeof bits / 8)];
#define PUT(...)                                                                                   \
  {                                                                                                \
    __auto_type result = __VA_ARGS__;                                                              \
    VECTOR(u64, sizeof result / 8) bits = (VECTOR(u64, sizeof result / 8)) result;                 \
    MIX_IN(0) MIX_IN(1) MIX_IN(2) MIX_IN(3) MIX_IN(4) MIX_IN(5) MIX_IN(6) MIX_IN(7)                \
  }

#define HASH_OF(name, statements)                                                                  \
  static u64 name(const long long *words)                                                          \
  {                                                                                                \
    u64 hash = 0;                                                                                  \
    statements return hash;                                                                        \
  }

#if WIDE
#define READ __attribute__((noipa, target("avx512f,avx512bw,avx512vl")))
#else
#define READ APART
#endif
#define REAL __attribute__((noipa, lanewise("split=off", "permute=off")))

#define SHUFFLE(number, title, constant, real, variable)                                           \
  READ HASH_OF(constant_##number, constant)                                                        \
  REAL HASH_OF(real_##number, real)                                                                \
  APART HASH_OF(pair_##number, variable)                                                           \
  REAL HASH_OF(real_pair_##number, variable)                                                       \
      __attribute__((constructor)) static void check_##number(void)                                \
  {                                                                                                \
    if (constant_##number(inputs) != real_##number(inputs))                                        \
      failures += __builtin_printf("%s is misread\n", title);                                      \
    if (pair_##number(inputs) != real_pair_##number(inputs))                                       \
      failures += __builtin_printf("a pair of %s is wrong\n", title);                              \
  }

#define FOUR_WORDS(i) WORD(i), WORD(i + 1), WORD(i + 2), WORD(i + 3)
static const long long inputs[] = {FOUR_WORDS(0), FOUR_WORDS(4), FOUR_WORDS(8), FOUR_WORDS(12)};
static int failures;

int main(void) { return failures != 0; }
