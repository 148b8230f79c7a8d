/* A rule says when it is applied, and why it is declined. */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=x86-64 -fopt-info-vec-optimized-missed" } */
#include "split/plain.h"

typedef VECTOR(u8, 16) bytes;
typedef VECTOR(u16, 8) words;
typedef VECTOR(u64, 2) longs;
typedef VECTOR(f64, 2) doubles;

bytes applied(bytes a, bytes b)
{
  return (a - b) & (bytes)(a > b);
  /* { dg-optimized {applied rule sub-saturate \(cost 4, was \d+\)} "" { target *-*-* } .-1 } */
}

__attribute__((lanewise("disable=sub-saturate"))) bytes disabled(bytes a, bytes b)
{
  return (a - b) & (bytes)(a > b); /* { dg-bogus "rule sub-saturate" } */
}
/* { dg-final { instructions-at-most applied 1 } } */
/* { dg-final { scan-function disabled psubb } } */

/* Both parts stay for the stores, so only the difference would go. */
words parts_survive(words a, words b, words *parts)
{
  words either = a | b, half = (a ^ b) >> 1;
  parts[0] = either;
  parts[1] = half;
  return either - half; /* { dg-missed "rule average-ceil: it would cost 4, and save 4" } */
}

words may_overflow(words a)
{
  return (a + 8) >> 4; /* { dg-missed "declined rule shift-rounded: the lanes are not known" } */
}

__attribute__((optimize("rounding-math"))) doubles in_any_mode(longs a)
{
  return __builtin_convertvector(a, doubles);
  /* { dg-missed "declined rule double-from-bits: it holds only" "" { target *-*-* } .-1 } */
}

/* The rotated vector is stored too, so merging the two permutes saves neither. */
bytes shared(bytes a, bytes *rotated)
{
  const bytes doubling = {0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7};
  *rotated = __builtin_shuffle(a, (bytes){4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0, 1, 2, 3});
  return __builtin_shuffle(*rotated, doubling); /* { dg-missed "kept a lane movement" } */
}
