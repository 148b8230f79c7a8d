/* Which loops are unrolled. */
/* { dg-require-effective-target x86 } */
/* { dg-options "-march=x86-64-v3 widen=off -fopt-info-vec-optimized-missed" } */
/* GCC continues some remarks on a second line. */
/* { dg-prune-output "scalar_type: " } */
#include "split/plain.h"

typedef VECTOR(i32, 8) ints;
typedef VECTOR(u8, 128) bytes;

void observe(void);

VECTOR(u8, 32) looked_up(VECTOR(u8, 32) v)
{
  VECTOR(u8, 32) result;
  for (int i = 0; i < 32; i++)
    result[i] = v[i ^ 3]; /* { dg-optimized "unrolling a loop over 32 lanes" } */
  return result;
}
/* { dg-final { scan-function looked_up {vpshufb} } } */

ints by_pragma(ints v)
{
#pragma GCC unroll 1
  for (int i = 0; i < 8; i++)
    v[i] /= i + 1; /* { dg-bogus "unrolling" } */
  return v;
}

ints unknown_count(ints v, int n)
{
  for (int i = 0; i < n; i++)
    v[i] /= i + 1; /* { dg-bogus "unrolling" } */
  return v;
}

void too_long(bytes *p)
{
  bytes v = p[0] + p[1];
  for (int i = 0; i < 128; i++)
    v[i] /= i + 1; /* { dg-missed "not unrolled: it is too long" } */
  *p = v;
}

void tight(ints *v)
{
  for (int i = 0; i < 64; i++)
    v[i] *= v[i];
}
/* { dg-final { scan-function-times tight {pmulld} 4 } } */

void uncounted(ints *v, int count)
{
  for (int i = 0; i < count; i++)
    v[i] *= v[i];
}
/* Three more take the remainder. */
/* { dg-final { scan-function-times uncounted {pmulld} 7 } } */

void calls(ints *v)
{
  for (int i = 0; i < 64; i++) {
    v[i] *= v[i];
    observe();
  }
}
/* { dg-final { scan-function-times calls {pmulld} 1 } } */

__attribute__((optimize("Os"))) void for_size(ints *v)
{
  for (int i = 0; i < 64; i++)
    v[i] *= v[i];
}
/* { dg-final { scan-function-times for_size {pmulld} 1 } } */

ints box(const ints *v, long stride)
{
  ints sum = {0};
  for (int y = 0; y < 3; y++)
    for (int x = 0; x < 3; x++)
      sum += v[y * stride + x] * v[y];
  return sum;
}
/* { dg-final { scan-function-not box {\tj} } } */

void too_many_pieces(bytes *v)
{
  for (int i = 0; i < 16; i++)
    v[i] = (v[i] + v[i + 16]) ^ v[i + 32]; /* { dg-bogus "loop of 16 iterations" } */
}

ints branches(ints v, const i32 *p)
{
  for (int i = 0; i < 8; i++)
    if (v[i] > 0) /* { dg-missed "not unrolled: it branches" "" { target *-*-* } .+1 } */
      v[i] = p[v[i]];
  return v;
}
