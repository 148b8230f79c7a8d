/* NEON's own ways to move lanes. neon-lanes.c runs them. */
/* { dg-require-effective-target aarch64 } */
/* { dg-options "-march=armv8-a" } */
#include "split/plain.h"

typedef VECTOR(u8, 16) bytes;
typedef VECTOR(u16, 8) shorts;
typedef VECTOR(u16, 16) wide_shorts;
typedef VECTOR(i16, 8) signed_shorts;
typedef VECTOR(i32, 4) ints;
typedef VECTOR(i32, 8) wide_ints;
typedef VECTOR(u32, 2) two_words;
typedef VECTOR(u32, 4) words;

ints slide_up(ints a) { return __builtin_shufflevector(a, (ints){0}, 4, 0, 1, 2); }
/* { dg-final { scan-function slide_up {\text\t} } } */
/* { dg-final { instructions-at-most slide_up 2 } } */

shorts with_zeros(shorts a)
{
  return __builtin_shufflevector(a, (shorts){0}, 5, 8, 1, 1, 8, 7, 8, 2);
}
/* { dg-final { scan-function with_zeros {tbl\tv\d+.16b, \{v\d+.16b\}} } } */
/* { dg-final { instructions-at-most with_zeros 3 } } */

two_words even_lanes(words a) { return (two_words){a[0], a[2]}; }
/* { dg-final { instructions-at-most even_lanes 1 } } */

void products(wide_shorts *out, bytes a, bytes b)
{
  *out = __builtin_convertvector(a, wide_shorts) * __builtin_convertvector(b, wide_shorts);
}
/* { dg-final { scan-function products {umull2} } } */

ints upper_products(ints sum, signed_shorts a, signed_shorts b)
{
  wide_ints all = __builtin_convertvector(a, wide_ints) * __builtin_convertvector(b, wide_ints);
  return sum + __builtin_shufflevector(all, all, 4, 5, 6, 7);
}
/* { dg-final { instructions-at-most upper_products 1 } } */

shorts two_lanes(shorts a, shorts b)
{
  a[1] = b[3];
  a[6] = b[0];
  return a;
}
/* { dg-final { instructions-at-most two_lanes 2 } } */

bytes every_fifth(const VECTOR(u8, 64) * a)
{
  return __builtin_shufflevector(*a, *a, 0, 5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 55, 60, 1, 18,
                                 35);
}
/* { dg-final { scan-function every_fifth {tbx} } } */
/* { dg-final { scan-function-not every_fifth {orr} } } */
