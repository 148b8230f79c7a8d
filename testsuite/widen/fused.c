/* Where GCC fuses products, a cell rounds the same in a vector as in the scalar loop. */
/* { dg-do run } */
/* { dg-loop none } */
/* { dg-require-effective-target { aarch64 || { x86_64 && run_x86-64-v3 } } } */
/* { dg-options "-fopt-info-vec" } */
/* { dg-additional-options "-march=x86-64-v3" { target x86_64 } } */
#include "kernel/check.h"

enum { CELLS = 256 };

KERNEL static float curve(float a, const float *user)
{
  float square = a * a;
  if (square > 2)
    return square - a;
  return a > 0.5f ? user[1] * user[2] + a : a * user[0] - 1;
}
LANEWISE_EXPAND_STATIC(curve);

int main(void)
{
  float in[CELLS], out[CELLS], one, settings[] = {1.1f, 1.3f, -0.7f};
  for (int i = 0; i < CELLS; i++)
    in[i] = (float)i / 77;
  struct lanewise_row row = packed_row(&curve_info, in, out);
  row.user = settings;
  curve_expand(&row, 0, CELLS);
  for (int i = 0; i < CELLS; i++) {
    row.in[0] = &in[i];
    row.out = &one;
    curve_expand(&row, 0, 1);
    CHECK(one == out[i]);
  }
  return 0;
}
/* { dg-final { scan-remark "widening to" } } */
