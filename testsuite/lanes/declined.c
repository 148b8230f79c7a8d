/* What stops widening, and the remark that says so. */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=x86-64-v3 -fno-tree-vectorize -fopt-info-vec-optimized-missed" } */
#include "split/plain.h"

typedef VECTOR(f32, 8) floats;
typedef VECTOR(i32, 8) ints;

f32 unknown(f32);

floats calls(floats x)
{
  for (int i = 0; i < 8; i++)
    x[i] = unknown(x[i]); /* { dg-missed "not widened: this statement has no vector form" } */
  return x;
}
/* { dg-final { scan-function-times calls {call} 1 } } */

void overlaps(i32 *out, const i32 *in, ints x)
{
  for (int i = 0; i < 8; i++)
    out[i] = in[i] + x[i]; /* { dg-missed "this may load what the loop has stored" } */
}

void shared(i32 *out, ints x)
{
  for (int i = 0; i < 8; i++)
    if (x[i]) /* { dg-missed "it stores to shared memory under a condition" } */
      out[i] = 1;
}

ints may_end(const i32 *in, ints x)
{
  for (int i = 0; i < 8; i++)
    x[i] = x[i] ? in[i] : 0; /* { dg-missed "it loads under a condition" } */
  return x;
}

int signals(floats x)
{
  for (int i = 0; i < 8; i++)
    if (x[i] < 1) /* { dg-missed "before an operation that can trap" } */
      return 1;
  return 0;
}

__attribute__((lanewise("widen=off"))) floats switched_off(floats x)
{
  for (int i = 0; i < 8; i++)
    x[i] = __builtin_floorf(x[i]); /* { dg-bogus "widened" } */
  return x;
}
