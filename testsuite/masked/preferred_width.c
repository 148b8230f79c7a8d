/* No register is wider than both the preferred width and the function's own vectors. */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=skylake-avx512 -mprefer-vector-width=256" } */
#include "split/plain.h"

VECTOR(f32, 8) gather(VECTOR(i32, 8) mask, VECTOR(u32, 8) index, const f32 *base)
{
  return __builtin_masked_gather(mask, index, base);
}
/* { dg-final { scan-function-not gather zmm } } */
/* { dg-final { scan-function gather vpgather } } */

void scatter(VECTOR(i32, 8) mask, VECTOR(u32, 8) index, VECTOR(f32, 8) value, f32 *base)
{
  __builtin_masked_scatter(mask, index, value, base);
}
/* { dg-final { scan-function-not scatter zmm } } */

i64 total(VECTOR(i16, 16) lanes)
{
  i64 sum = 0;
  for (int i = 0; i < 16; i++)
    sum += lanes[i];
  return sum;
}
/* { dg-final { scan-function-not total zmm } } */

void wide(VECTOR(i32, 16) * mask, f32 *to)
{
  __builtin_masked_store(*mask, (VECTOR(f32, 16)){1}, to);
}
/* { dg-final { scan-function wide {zmm.*%k} } } */
