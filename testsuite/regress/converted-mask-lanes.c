/* GCC 16 would rejoin these lanes into a conversion of truths, which fails its own checks. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-option-sets "split=64" "split=64 -fnon-call-exceptions" } */
#include "split/plain.h"

APART void to_floats(const VECTOR(i32, 4) * in, VECTOR(f32, 4) * out)
{
  VECTOR(i64, 4) wide = __builtin_convertvector(*in > 52, VECTOR(i64, 4));
  *out = __builtin_convertvector(wide, VECTOR(f32, 4));
}

APART u32 in_halves(const VECTOR(f32, 4) * in, const VECTOR(i32, 4) * bounds, VECTOR(f32, 4) * out)
{
  VECTOR(i32, 4) mask = *in < 0, most = *bounds;
  *out = __builtin_convertvector(mask, VECTOR(f32, 4));
  return (mask[0] <= most[0]) & (mask[1] <= most[1]) & (mask[2] <= most[2]) & (mask[3] <= most[3]);
}

int main(void)
{
  VECTOR(i32, 4) in = {53, 52, 0, 99};
  VECTOR(f32, 4) out;
  to_floats(&in, &out);
  CHECK(out[0] == -1 && out[1] == 0 && out[2] == 0 && out[3] == -1);
  CHECK(!in_halves(&out, &(VECTOR(i32, 4)){0, -1}, &out) && out[0] == -1 && out[1] == 0);
}
