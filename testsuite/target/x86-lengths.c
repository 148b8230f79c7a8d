/* Where a general sequence would be longer than GCC's own. */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=x86-64-v4" } */
#include "split/plain.h"

typedef VECTOR(u32, 4) words;
typedef VECTOR(u32, 8) wide_words;

wide_words rotate(wide_words a, int count) { return a << count | a >> (32 - count); }
/* { dg-final { instructions-at-most rotate 2 } } */

wide_words splat_first(words a, words b)
{
  words sum = a + b;
  return (wide_words){0} + sum[0];
}
/* { dg-final { instructions-at-most-stock splat_first } } */
