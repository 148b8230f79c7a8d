/* The instructions that spelled-out arithmetic becomes, and when it must stay. */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=x86-64-v3 -fopt-info-vec" } */
#include "split/plain.h"

typedef VECTOR(u8, 32) bytes;
typedef VECTOR(i16, 16) shorts;
typedef VECTOR(u16, 16) words;
typedef VECTOR(i32, 8) ints;
typedef VECTOR(u64, 4) longs;
typedef VECTOR(f64, 4) doubles;
typedef VECTOR(i32, 16) wide;

#define WIDE(x) __builtin_convertvector(x, wide)
#define SHORTS(x) __builtin_convertvector(x, shorts)
#define WORDS(x) __builtin_convertvector(x, words)

shorts high(shorts a, shorts b) { return SHORTS(WIDE(a) * WIDE(b) >> 16); }
/* { dg-final { instructions-at-most high 1 } } */
shorts rounded(shorts a, shorts b) { return SHORTS((WIDE(a) * WIDE(b) + 0x4000) >> 15); }
/* { dg-final { scan-function rounded {pmulhrsw} } } */
words mean(words a, words b) { return WORDS((WIDE(a) + WIDE(b) + 1) >> 1); }
/* { dg-final { scan-function mean {pavgw} } } */
words too_wide(words a, words b)
{
  return WORDS((WIDE(a) + WIDE(b)) >> 2); /* { dg-bogus "rule narrow-arithmetic" } */
}

words capped(words a, words b)
{
  wide sum = WIDE(a) + WIDE(b), over = sum > 0xffff;
  return WORDS((over & 0xffff) | (~over & sum));
}
/* { dg-final { scan-function capped {paddusw} } } */

shorts also_wanted_wide(shorts a, shorts b, wide *sum)
{
  *sum = WIDE(a) + WIDE(b);
  return SHORTS(*sum); /* { dg-bogus "rule narrow-arithmetic" } */
}

bytes sum_or_most(bytes a, bytes b) { return (a + b) | (bytes)(a + b < a); }
/* { dg-final { instructions-at-most sum_or_most 1 } } */
bytes difference_or_zero(bytes a, bytes b) { return (a - b) & (bytes)(a > b); }
/* { dg-final { instructions-at-most difference_or_zero 1 } } */
bytes by_bits(bytes a, bytes b) { return (a | b) - ((a ^ b) >> 1); }
/* { dg-final { scan-function by_bits {pavgb} } } */
ints by_sign(ints a) { return (a ^ (a >> 31)) - (a >> 31); }
/* { dg-final { scan-function by_sign {pabsd} } } */

bytes is_digit(bytes a) { return (bytes)((a >= '0') & (a <= '9')); }
/* { dg-final { scan-function-times is_digit {pcmp|psubus|pmin} 1 } } */
ints below(ints a) { return a < 100; }
/* { dg-final { scan-function-times below {pcmp|pmin} 1 } } */

bytes tenth(bytes a) { return a / 10; }
/* { dg-final { scan-function-times tenth {pmulhuw} 2 } } */
words each_shifted(words a, words b) { return a >> b; }
/* { dg-final { scan-function-times each_shifted {psrlvd} 2 } } */

doubles from_longs(longs a) { return __builtin_convertvector(a, doubles); }
/* { dg-final { scan-function-not from_longs {cvtsi2sd} } } */
__attribute__((optimize("rounding-math"))) doubles in_any_mode(longs a)
{
  return __builtin_convertvector(a, doubles); /* { dg-bogus "rule double-from-bits" } */
}

bytes is_no_digit(bytes a) { return (bytes)(a < '0') | (bytes)(a > '9'); }
/* { dg-final { scan-function-times is_no_digit {pcmp|psubus|pmin} 1 } } */

bytes bit_of(bytes a) { return 1 << (a & 7); }
/* { dg-final { scan-function-times bit_of {pshufb} 1 } } */

ints digits(ints a) { return a / (ints){1000, 100, 10, 1, -7, 64, 3, 641}; }
/* { dg-final { scan-function-not digits {pextr|imul} } } */
words by_zero_too(words a) { return a % (words){3, 5, 7}; }
/* { dg-bogus "rule divide-by-constants" "" { target *-*-* } .-1 } */

longs byte_total(longs a) { return (a & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56; }
/* { dg-final { scan-function byte_total {psadbw} } } */
longs carried_total(longs a) { return (a & 0x2020202020202020) * 0x0101010101010101 >> 56; }
/* { dg-final { scan-function-not carried_total {psadbw} } } */

words neighbours(words a, words b)
{
  words even = {FROM_16(0)};
  return __builtin_shuffle(a, b, even * 2 + 1) + __builtin_shuffle(a, b, even * 2);
}
/* { dg-final { instructions-at-most neighbours 2 } } */
words strangers(words a, words b)
{
  words even = {FROM_16(0)};
  return __builtin_shuffle(a, b, even * 2 + 3) + __builtin_shuffle(a, b, even * 2);
}
/* { dg-final { scan-function-not strangers {phadd} } } */
