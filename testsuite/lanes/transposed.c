/* Four registers become one of 64 bytes without the stack; and not where that width is unwanted. */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=x86-64-v4 -fno-tree-vectorize" } */
#include "split/plain.h"

typedef VECTOR(f32, 4) floats;

#define ROW(i)                                                                                     \
  out[4 * (i)] = a[i], out[4 * (i) + 1] = b[i], out[4 * (i) + 2] = c[i], out[4 * (i) + 3] = d[i]

void transposed(f32 *out, floats a, floats b, floats c, floats d)
{
  ROW(0), ROW(1), ROW(2), ROW(3);
}
/* { dg-final { scan-function-not transposed {%r[sb]p} } } */
/* { dg-final { instructions-at-most transposed 12 } } */

__attribute__((target("prefer-vector-width=256"))) void narrower(f32 *out, floats a, floats b,
                                                                 floats c, floats d)
{
  ROW(0), ROW(1), ROW(2), ROW(3);
}
/* { dg-final { scan-function-not narrower {zmm} } } */

__attribute__((target("prefer-vector-width=256"))) VECTOR(u8, 16)
    scaled(VECTOR(u8, 16) v, f32 factor)
{
  for (int i = 0; i < 16; i++)
    v[i] = (u8)(v[i] * factor);
  return v;
}
/* { dg-final { scan-function-not scaled {zmm} } } */
