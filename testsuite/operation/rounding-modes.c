/* Under -frounding-math, the roundings to whole numbers give the C library's bits in every mode. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-options "-frounding-math -lm" } */
/* { dg-option-sets "-fno-trapping-math" } */
#include <fenv.h>

#include "split/plain.h"

enum { LANES = 4, COUNT = 20 };

static const int modes[] = {FE_DOWNWARD, FE_UPWARD, FE_TOWARDZERO, FE_TONEAREST};

/* The assembler name keeps GCC from putting its own code in the library's place. */
#define CASE(name, T, suffix)                                                                      \
  T library_##name##_##T(T) __asm__(#name suffix);                                                 \
  APART static void name##_##T(VECTOR(T, LANES) * out, const VECTOR(T, LANES) * in)                \
  {                                                                                                \
    *out = __builtin_elementwise_##name(*in);                                                      \
  }                                                                                                \
  MODEL __attribute__((constructor)) static void check_##name##_##T(void)                          \
  {                                                                                                \
    for (int mode = 0; mode < 4; mode++) {                                                         \
      fesetround(modes[mode]);                                                                     \
      for (int i = 0; i < COUNT / LANES; i++) {                                                    \
        VECTOR(T, LANES) found, expected;                                                          \
        name##_##T(&found, &numbers_##T[i]);                                                       \
        for (int lane = 0; lane < LANES; lane++)                                                   \
          expected[lane] = library_##name##_##T(numbers_##T[i][lane]);                             \
        CHECK(__builtin_memcmp(&found, &expected, sizeof found) == 0);                             \
      }                                                                                            \
    }                                                                                              \
  }

#define NUMBERS(below_half, last_half)                                                             \
  {                                                                                                \
    {0.5, -0.5, 1.5, -2.5}, {0.0, -0.0, 0.25, -0.25}, {0.75, -0.75, 1, -7},                        \
        {below_half, -(below_half), 0x1p70, -0x1p-70},                                             \
        {last_half, -(last_half), (last_half) + 0.5, 123.75},                                      \
  }

static const VECTOR(f32, LANES) numbers_f32[] = NUMBERS(0x1.fffffep-2F, 0x1.fffffep22F);
static const VECTOR(f64, LANES) numbers_f64[] = NUMBERS(0x1.fffffffffffffp-2, 0x1.fffffffffffffp51);

#define BOTH(name) CASE(name, f32, "f") CASE(name, f64, "")
BOTH(trunc)
BOTH(floor)
BOTH(ceil)
BOTH(round)
BOTH(roundeven)
BOTH(rint)
BOTH(nearbyint)

int main(void) { return 0; }
