/* Half a register is not cleared where it is harmless, or where the plugin has changed nothing. */
/* No-regression test. */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=x86-64-v3" } */
#include "split/plain.h"

typedef VECTOR(f32, 2) f32x2;

void every_lane(u8 *out, VECTOR(f32, 8) in)
{
  for (int i = 0; i < 8; i++)
    out[i] = (u8)in[i];
}
/* { dg-final { instructions-at-most-stock every_lane } } */

f32x2 unchanged(f32x2 a, f32x2 b, f32 scale) { return a * scale + b; }
/* { dg-final { instructions-at-most-stock unchanged } } */

f32x2 total(const f32x2 *in, int count, VECTOR(i32, 32) * wide)
{
  f32x2 sum = {0};
  for (int i = 0; i < count; i++)
    sum += in[i];
  *wide += 1;
  return sum;
}
/* From GCC 14 on, GCC clears it. */
/* { dg-final { scan-function-not total {vmovq\s+%xmm\d+, %xmm} { target { ! gcc>=14 } } } } */
