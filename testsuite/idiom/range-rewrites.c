/* x86's instructions for lanes of a known range, and ranges that are one bit too wide. */
/* { dg-require-effective-target x86 } */
/* { dg-options "-march=x86-64-v3 -fopt-info-vec" } */
#include "split/plain.h"

typedef VECTOR(u8, 32) bytes;
typedef VECTOR(i16, 16) shorts;
typedef VECTOR(i32, 8) ints;
typedef VECTOR(u32, 8) words;
typedef VECTOR(u64, 4) longs;
typedef VECTOR(u8, 16) packed;

longs halves(longs a, longs b) { return (a & 0xffffffff) * (b >> 32); }
/* { dg-final { scan-function-times halves {pmuludq} 1 } } */
/* { dg-final { scan-function-not halves {pand} } } */
longs over_half(longs a, longs b) { return (a & 0xffffffff) * (b >> 31); }
/* { dg-final { scan-function over_half {paddq} } } */

ints short_factors(ints a, ints b) { return (a >> 16) * (b >> 16); }
/* { dg-final { scan-function short_factors {pmaddwd} } } */
ints long_factor(ints a, ints b) { return (a >> 16) * (b >> 15); }
/* { dg-final { scan-function-not long_factor {pmaddwd} } } */

void invariant_factor(ints *v, ints scale, int n)
{
  for (int i = 0; i < n; i++)
    v[i] = (v[i] >> 16) * (scale >> 16);
}
/* { dg-final { scan-function invariant_factor {pmaddwd} } } */

static inline packed narrowed(shorts v, i16 high)
{
  v &= v > 0;
  return __builtin_convertvector(((v > high) & high) | (~(v > high) & v), packed);
}
packed saturated(shorts v) { return narrowed(v, 255); }
/* { dg-final { scan-function-not saturated {pmin|pmax|pand} } } */
packed wrapped(shorts v) { return narrowed(v, 256); }
/* { dg-final { scan-function wrapped {pmin} } } */

ints small_order(words a, words b) { return a >> 1 > b >> 1; }
/* { dg-final { instructions-at-most small_order 3 } } */
ints full_order(words a, words b) { return a >> 1 > b; } /* { dg-bogus "rule compare-as-signed" } */

bytes by_five(bytes v) { return v << 5; }
/* { dg-final { scan-function by_five {psllw} } } */
bytes by_one(bytes v) { return v << 1; }
/* { dg-final { scan-function-not by_one {psllw} } } */
