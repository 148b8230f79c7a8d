/* Which loops are widened at plain -O2, how their accesses are done, and why others are not. */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=x86-64-v3 -fopt-info-vec-optimized-missed" } */
/* { dg-prune-output "scalar_type" } */
#include <math.h>

#include "kernel/check.h"

typedef float floats __attribute__((vector_size(16)));

struct settings {
  const float *image;
  float few[8], many[500];
  int width;
  int *count;
};

KERNEL static float root(float a) { return a > 1 ? fminf(sqrtf(a - 2), 3) : a * a; }
LANEWISE_EXPAND(root); /* { dg-optimized "widening to 16 lanes" } */

KERNEL static int escape(float a)
{
  int steps = 0;
  for (float z = a; z < 2 && steps < 99; steps++)
    z = z * z + a;
  return steps;
}
LANEWISE_EXPAND(escape); /* { dg-optimized "widening to 16 lanes" } */

KERNEL static float halved(size_t x, const struct settings *user)
{
  return user->image[x / 2]; /* { dg-optimized "a vector load where its lanes are consecutive" } */
}
LANEWISE_EXPAND(halved);

KERNEL static float clamped(uint32_t x, const struct settings *user)
{
  int right = (int)x + 1 < user->width ? (int)x + 1 : user->width;
  return user->image[right]; /* { dg-optimized "a vector load where its lanes are consecutive" } */
}
LANEWISE_EXPAND(clamped);

KERNEL static float looked_up(int a, const struct settings *user)
{
  float small = user->few[a & 7];               /* { dg-optimized "a permute of its table" } */
  return small * small / user->many[a] + small; /* { dg-missed "this access is a gather" } */
}
LANEWISE_EXPAND(looked_up);

KERNEL static int local(int a, const struct settings *user)
{
  int counts[4] = {0};
  for (int i = 0; i < user->width; i++)
    counts[a >> i & 3]++;
  return counts[1];
}
LANEWISE_EXPAND(local); /* { dg-optimized "widening to" } */

KERNEL static float brightest(floats a) { return a[0] > a[1] ? a[0] / a[3] : sqrtf(a[1] * a[2]); }
LANEWISE_EXPAND(brightest); /* { dg-optimized "widening to" } */

KERNEL static float seldom(float a)
{
  a = a / (1 + a * a);
  return a > 0.49f ? expf(a) : a / 3; /* { dg-missed "once for each lane that reaches it" } */
}
LANEWISE_EXPAND(seldom);

void note(float);
KERNEL static float noisy(float a)
{
  note(a); /* { dg-missed "not widened: .* effects that must stay in order" } */
  return a;
}
LANEWISE_EXPAND(noisy);

KERNEL static void histogram(uint8_t a, const struct settings *user)
{
  user->count[a]++; /* { dg-missed "not widened: the store may overlap" } */
}
LANEWISE_EXPAND(histogram);

KERNEL __attribute__((lanewise("widen=off"))) static float off(float a)
{
  return a > 0 ? a * a : a / 3;
}
LANEWISE_EXPAND(off); /* { dg-bogus "widening to" } */
