/* A vector of 8 bytes is not cleared above on its way to a permute that reads only its lanes. */
/* { dg-require-effective-target x86_64 } */
/* { dg-skip-if "GCC 11 keeps no such vector in an SSE register" { ! gcc>=12 } } */
#include "split/plain.h"

typedef VECTOR(i16, 4) shorts;

VECTOR(i32, 4) products(shorts a, shorts b)
{
  return __builtin_convertvector(a, VECTOR(i32, 4)) * __builtin_convertvector(b, VECTOR(i32, 4));
}
/* { dg-final { scan-function-not products {movq} } } */

VECTOR(i16, 8) padded(shorts a) { return __builtin_shufflevector(a + a, (shorts){0}, FROM_8(0)); }
/* { dg-final { scan-function padded {movq} } } */
