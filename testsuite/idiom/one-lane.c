/* Where one lane is used, no sequence for the whole vector takes the place of scalar code. */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=x86-64 -fopt-info-vec-missed" } */
#include "split/plain.h"

typedef VECTOR(u16, 8) words;
typedef VECTOR(i64, 2) longs;
typedef VECTOR(f64, 2) doubles;

u16 shifted(words a, words b) { return (a << b)[1]; }
/* { dg-final { instructions-at-most shifted 3 } } */

f64 converted(longs a)
{
  doubles all = __builtin_convertvector(a, doubles); /* { dg-missed "only one lane is used" } */
  return all[1];
}
/* { dg-final { instructions-at-most converted 4 } } */
