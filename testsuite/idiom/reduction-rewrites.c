/* The spellings of a reduction that are folded in vectors, and those that must stay in lanes. */
/* { dg-require-effective-target x86 } */
/* { dg-options "-march=x86-64-v3 -fopt-info-vec" } */
/* { dg-option-sets "-O1" "-O3" } */
#include "split/plain.h"

typedef VECTOR(i32, 8) ints;
typedef VECTOR(f32, 4) floats;
typedef VECTOR(u8, 32) bytes;

int chain(ints v) { return v[0] + v[1] + v[2] + v[3] + v[4] + v[5] + v[6] + v[7]; }
/* { dg-final { scan-function-times chain {paddd} 3 } } */
int lane_missing(ints v) { return v[0] + v[1] + v[2]; } /* { dg-bogus "rule reduce-lanes" } */
float in_order(floats v) { return v[0] + v[1] + v[2] + v[3]; }
/* { dg-final { scan-function-not in_order {addps} } } */

int largest(ints a, ints b)
{
  ints v = a + b;
  int best = v[0];
  for (int i = 1; i < 8; i++)
    if (v[i] > best)
      best = v[i];
  return best;
}
/* { dg-final { scan-function-times largest {pmaxsd} 3 } } */

int count(ints a, ints b)
{
  ints mask = a > b;
  int total = 0;
  for (int i = 0; i < 8; i++)
    total -= mask[i];
  return total;
}
/* { dg-final { scan-function-times count {paddd} 3 } } */

int any(ints a, ints b)
{
  ints mask = a > b;
  int found = 0;
  for (int i = 0; i < 8; i++)
    found |= mask[i];
  return found;
}
/* { dg-final { scan-function any {pmovmskb} } } */

u16 checksum(bytes a, bytes b)
{
  bytes v = a ^ b;
  u16 total = 0;
  for (int i = 0; i < 32; i++)
    total += v[i];
  return total;
}
/* { dg-final { scan-function-times checksum {psadbw} 1 } } */
