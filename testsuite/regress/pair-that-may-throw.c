/* Under -fnon-call-exceptions too, a pair of floats raises nothing from the rest of its register.
 */
/* { dg-do run } */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-fnon-call-exceptions -march=x86-64" } */
/* { dg-skip-if "no __builtin_shufflevector" { ! gcc>=12 } } */
/* { dg-loop none } */
#include <fenv.h>

#include "split/plain.h"

APART void doubled(VECTOR(f32, 2) * out, const VECTOR(f32, 16) * in)
{
  VECTOR(f32, 2) pair = __builtin_shufflevector(*in, *in, 12, 0);
  *out = pair + pair;
}

int main(void)
{
  static const VECTOR(f32, 16)
      in = {1, 3e38f, 3e38f, 3e38f, 0, 0, 0, 0, 0, 0, 0, 0, 2, 3e38f, 3e38f, 3e38f};
  VECTOR(f32, 2) out;
  feclearexcept(FE_ALL_EXCEPT);
  doubled(&out, &in);
  CHECK(!fetestexcept(FE_OVERFLOW) && out[0] == 4 && out[1] == 2);
}
