/* Takes a struct of four floats from a call, in two registers, and uses it as a vector (Skia's
   MapRect). */
#include "../job.h"

typedef float F __attribute__((vector_size(16)));
typedef struct {
  _Alignas(16) float x;
  float y, z, w;
} S;

__attribute__((noinline)) static S half(const F *p)
{
  F v = *p * .5f;
  S s;
  __builtin_memcpy(&s, &v, 16);
  return s;
}

static void struct_return(F *out, const F *in, int n)
{
  for (int k = 0; k < n; k++) {
    S s = half(in + k);
    F v;
    __builtin_memcpy(&v, &s, 16);
    out[k] = v * v;
  }
}

LOOP_JOB(struct_return)
