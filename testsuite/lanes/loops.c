/* Loops over lanes become vector statements, in each way that lanes are held. */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=x86-64-v3 -fopt-info-vec-optimized" } */
#include "split/plain.h"

typedef VECTOR(f32, 8) floats;
typedef VECTOR(i32, 8) ints;
typedef VECTOR(u8, 16) bytes;
typedef union {
  ints whole;
  i32 lanes[8];
  i16 halves[2][8];
} mixed;

ints converted(floats x)
{
  ints r;
  for (int i = 0; i < 8; i++)
    r[i] = (i32)__builtin_floorf(x[i]); /* { dg-optimized "widened a loop over lanes" } */
  return r;
}
/* { dg-final { instructions-at-most converted 2 } } */

ints branches(ints a, ints b)
{
  mixed x = {a}, y = {b};
  for (int i = 0; i < 8; i++) {
    if (x.lanes[i] == 0)
      continue;
    if (y.lanes[i] > 9)
      y.lanes[i] = x.lanes[i];
  }
  return y.whole;
}
/* { dg-final { scan-function-not branches {\tj|%rsp} } } */

ints nested(ints a)
{
  mixed x = {a}, r;
  for (int half = 0; half < 2; half++)
    for (int i = 0; i < 8; i++)
      r.halves[half][i] = x.halves[half][7 - i];
  return r.whole;
}
/* { dg-final { instructions-at-most nested 1 } } */

bytes looked_up(bytes table, bytes index)
{
  bytes r;
  for (int i = 0; i < 16; i++)
    r[i] = index[i] & 0x80 ? 0 : table[index[i] & 15];
  return r;
}
/* { dg-final { scan-function-times looked_up {vpshufb} 1 } } */
/* { dg-final { instructions-at-most looked_up 9 } } */

void to_memory(u8 *out, floats x)
{
  for (int i = 0; i < 8; i++)
    out[i] = (u8)x[i];
}
/* { dg-final { instructions-at-most to_memory 6 } } */

floats from_array(floats x)
{
  f32 lanes[8];
  __builtin_memcpy(lanes, &x, sizeof x);
  for (f32 *lane = lanes; lane != lanes + 8; lane++)
    *lane = __builtin_truncf(*lane);
  __builtin_memcpy(&x, lanes, sizeof x);
  return x;
}
/* { dg-final { instructions-at-most from_array 1 } } */

int leaves_early(VECTOR(i32, 4) v)
{
  for (int i = 0; i < 4; i++)
    if (v[i] == 7)
      return 1;
  return 0;
}
/* { dg-final { scan-function-not leaves_early {\tj} } } */

floats roots(floats x)
{
  for (int i = 0; i < 8; i++)
    x[i] = __builtin_sqrtf(x[i]);
  return x;
}
/* { dg-final { scan-function-times roots {vsqrtps} 1 } } */
/* { dg-final { scan-function-times roots {sqrtf} 1 } } */

bytes counted(bytes v)
{
  for (int i = 0; i < 16; i++)
    v[i] = __builtin_popcount(v[i]);
  return v;
}
/* { dg-final { instructions-at-most counted 9 } } */

VECTOR(i16, 8) clamped(ints v)
{
  VECTOR(i16, 8) r;
  for (int i = 0; i < 8; i++)
    r[i] = v[i] > -32768 ? v[i] < 32767 ? (i16)v[i] : 32767 : -32768;
  return r;
}
/* { dg-final { instructions-at-most clamped 3 } } */

floats alternating(floats a, floats b)
{
  for (int i = 0; i < 8; i += 2) {
    a[i] = a[i] * b[i] + b[i];
    a[i + 1] = a[i + 1] * b[i + 1] - b[i + 1];
  }
  return a;
}
/* { dg-final { instructions-at-most alternating 3 } } */

ints by_bits(ints a, ints b, u8 bits)
{
  for (int i = 0; i < 8; i++)
    a[i] = bits >> i & 1 ? a[i] : b[i];
  return a;
}
/* { dg-final { scan-function-not by_bits {vpsr} } } */
