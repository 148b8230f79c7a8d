/* At plain -O2 the kernel is inlined and its loop vectorized. */
/* { dg-do compile } */
/* { dg-require-effective-target x86_64 || aarch64 } */
/* { dg-options "-fopt-info-vec -fPIC" } */
/* clang-format off */
#include "check.h"

/* With external linkage under -fPIC, too. */
KERNEL float mix(float a, int16_t b, size_t x, size_t y) { return a * 2 + b + (int)x + (int)y; }
LANEWISE_EXPAND(mix); /* { dg-optimized "loop vectorized" } */
/* { dg-final { scan-function-not mix_expand {\s(call|bl)\s} } } */

KERNEL static int eight(int a, int b, int c, int d, int e, int f, int g, int h)
{
  return a + b + c + d + e + f + g + h;
}
LANEWISE_EXPAND(eight); /* { dg-optimized "loop vectorized" } */

KERNEL static void by_pointer(const int16_t *in, float *out) { *out = *in; }
LANEWISE_EXPAND(by_pointer); /* { dg-optimized "loop vectorized" } */

/* Only knowing that the output misses *user keeps these pointers out of the loop. */
struct rows { const float *above, *below; };
static float around(const float *cells)
{
  float sum = 0;
  for (int i = 0; i < 5; i++)
    sum += cells[i];
  return sum;
}
KERNEL static float blur(size_t x, const struct rows *user)
{
  return around(user->above + x) + around(user->below + x);
}
LANEWISE_EXPAND(blur); /* { dg-optimized "loop vectorized" } */

KERNEL static void pick(uint32_t x, const struct rows *user, float *out) { *out = -user->above[x]; }
LANEWISE_EXPAND(pick); /* { dg-optimized "loop vectorized" } */

KERNEL __attribute__((optimize("fast-math"))) static float tuned(float a) { return a / 3; }
LANEWISE_EXPAND(tuned); /* { dg-optimized "loop vectorized" } */
/* { dg-final { scan-function-not tuned_expand {div} } } */

KERNEL __attribute__((optimize("no-tree-loop-vectorize"))) static float refused(float a) { return -a; }
LANEWISE_EXPAND(refused); /* { dg-bogus "loop vectorized" } */

/* The file's other functions keep their options. */
void untouched(float *out, const float *in, size_t n)
{
  for (size_t i = 0; i < n; i++) /* { dg-bogus "loop vectorized" } */
    out[i] = in[i] * 2;
}
