/* GCC 16 would rejoin these lanes into a conversion of truths, which fails its own checks. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-option-sets "split=64" } */
#include "split/plain.h"

APART void to_floats(const VECTOR(i32, 4) * in, VECTOR(f32, 4) * out)
{
  VECTOR(i64, 4) wide = __builtin_convertvector(*in > 52, VECTOR(i64, 4));
  *out = __builtin_convertvector(wide, VECTOR(f32, 4));
}

int main(void)
{
  VECTOR(i32, 4) in = {53, 52, 0, 99};
  VECTOR(f32, 4) out;
  to_floats(&in, &out);
  CHECK(out[0] == -1 && out[1] == 0 && out[2] == 0 && out[3] == -1);
}
