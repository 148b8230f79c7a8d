/* Pitfall: mind -frounding-math. Pieces round as the mode of the moment says. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-option-sets "split=scalar" "split=64" } */
/* { dg-options "-frounding-math" } */
#include <fenv.h>

#include "plain.h"

typedef VECTOR(f32, 16) floats;
typedef VECTOR(u32, 16) integers;

APART void third(floats *out) { *out = (1 - (floats){0}) / 3; }
APART f32 third_of_lane(f32 x) { return ((floats){x, 1} / 3)[1]; }
APART void convert(floats *out, const integers *in) { *out = __builtin_convertvector(*in, floats); }

MODEL int main(void)
{
  static floats thirds[2], converted[2];
  static integers odd;
  f32 lane[2];
  for (int i = 0; i < 16; i++)
    odd[i] = 0x80000001U >> i % 2 | 1;
  for (int up = 0; up < 2; up++) {
    CHECK(fesetround(up ? FE_UPWARD : FE_DOWNWARD) == 0);
    third(&thirds[up]);
    lane[up] = third_of_lane(0);
    convert(&converted[up], &odd);
  }
  CHECK(lane[0] < lane[1]);
  for (int i = 0; i < 16; i++)
    CHECK(thirds[0][i] < thirds[1][i] && (u32)converted[0][i] < odd[i] &&
          (u32)converted[1][i] > odd[i]);
  return 0;
}
