/* A load that extends is one instruction, so its product with an invariant stays in wide lanes. */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=x86-64-v3" } */
#include "split/plain.h"

void scale(VECTOR(i32, 16) * out, const VECTOR(i16, 16) * in, i16 gain, int count)
{
  for (int i = 0; i < count; i++)
    out[i] = __builtin_convertvector(in[i], VECTOR(i32, 16)) * gain;
}
/* { dg-final { scan-function scale vpmaddwd } } */
/* { dg-final { scan-function-not scale vperm2i128 } } */
