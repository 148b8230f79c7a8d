/* The C library's functions, as lane operations, give its results and raise its exceptions, in
   every rounding mode. Tests no pass. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-skip-if "the C library's own may be inexact" { ia32 } } */
/* { dg-skip-if "under qemu 7.2, vfi is inexact even when told not to be" { defined __VX__ } } */
/* { dg-options "-frounding-math -fno-builtin -lm" } */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for roundeven */
#include <fenv.h>
#include <math.h>
#include <stdio.h>

static const double numbers[] = {0,   1e-40,     0.25,    0.5,          0.75,   1,        1.5, 2.5,
                                 3.5, 4194304.5, 8388609, 0x1p51 + 0.5, 0x1p60, INFINITY, NAN};
static const int modes[] = {FE_TONEAREST, FE_DOWNWARD, FE_UPWARD, FE_TOWARDZERO};
enum { NUMBERS = 2 * sizeof numbers / sizeof *numbers, MODES = sizeof modes / sizeof *modes };

static int failures;

static double number(unsigned index)
{
  return index % 2 ? -numbers[index / 2] : numbers[index / 2];
}

static int taken_exceptions(void)
{
  int raised = fetestexcept(FE_ALL_EXCEPT);
  (void)feclearexcept(FE_ALL_EXCEPT);
  return raised;
}

static int same(double a, double b, int minds_zeros)
{
  return a == b ? !minds_zeros || !signbit(a) == !signbit(b) : isnan(a) && isnan(b);
}

#define ONE(a, b) a
#define TWO(a, b) a, b
#define TEST(name, scalar, T, OPERANDS, pairs)                                                     \
  typedef T scalar##_lanes __attribute__((vector_size(32)));                                       \
  __attribute__((const)) scalar##_lanes scalar##_each(                                             \
      OPERANDS(scalar##_lanes, scalar##_lanes)) __asm__("lanewise." #name "." #T);                 \
  __attribute__((constructor)) static void test_##scalar(void)                                     \
  {                                                                                                \
    for (unsigned i = 0; i < MODES * NUMBERS * ((pairs) ? NUMBERS : 1); i++) {                     \
      volatile T a = (T)number(i / MODES % NUMBERS), b = (T)number(i / MODES / NUMBERS);           \
      volatile scalar##_lanes all_a = a - (scalar##_lanes){0}, all_b = b - (scalar##_lanes){0};    \
      (void)fesetround(modes[i % MODES]);                                                          \
      taken_exceptions();                                                                          \
      volatile T expected = scalar(OPERANDS(a, b));                                                \
      int raised = taken_exceptions();                                                             \
      volatile scalar##_lanes found = scalar##_each(OPERANDS(all_a, all_b));                       \
      if (taken_exceptions() != raised || !same(found[1], expected, !(pairs)))                     \
        failures += printf(#scalar " of %a and %a in mode %u\n", a, b, i % MODES);                 \
      (void)fesetround(FE_TONEAREST);                                                              \
    }                                                                                              \
  }
#define BOTH(name, ...)                                                                            \
  TEST(name, name##f, float, __VA_ARGS__) TEST(name, name, double, __VA_ARGS__)

BOTH(trunc, ONE, 0)
BOTH(floor, ONE, 0)
BOTH(ceil, ONE, 0)
BOTH(round, ONE, 0)
BOTH(roundeven, ONE, 0)
BOTH(rint, ONE, 0)
BOTH(nearbyint, ONE, 0)
BOTH(sqrt, ONE, 0)
BOTH(fmin, TWO, 1)
BOTH(fmax, TWO, 1)

int main(void) { return failures != 0; }
