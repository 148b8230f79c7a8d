/* A kernel's `optimize` attribute holds in its expansion and for its other callers. */
/* Tests no pass: expansions are written before the passes run. */
/* { dg-do compile } */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-mfma -ffp-contract=fast" } */
/* { dg-option-sets "-O2" "-O2 --param ggc-min-expand=0 --param ggc-min-heapsize=0" } */
#include <lanewise.h>

#pragma GCC push_options
#pragma GCC optimize("fp-contract=off")
static float product(float a, float b) { return a * b; }

__attribute__((lanewise_kernel)) static float by_value(float a, float b)
{
  return product(a, b) + b;
}
__attribute__((lanewise_kernel)) static void by_pointer(const float *in, float *out)
{
  *out += product(*in, *in);
}
#pragma GCC pop_options

float called_before(float a, float b) { return by_value(a, b); }
LANEWISE_EXPAND(by_value);
LANEWISE_EXPAND(by_pointer);
float called_after(float a, float b) { return by_value(b, a) + product(a, a); }

/* { dg-final { scan-assembler-not "fmadd" } } */
/* { dg-final { scan-function by_value_expand "mulps" } } */
/* { dg-final { scan-function by_pointer_expand "mulps" } } */
