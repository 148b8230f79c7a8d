/* Four of FFTW's codelets, on the back end SIMD_HEADER. The macros keep their statics apart. */
#include "../job.h"
#define desc desc1
#include <dft/simd/common/n1fv_16.c>
#undef desc
#undef GENUS
#undef SIMD_HEADER
#define SIMD_HEADER <stddef.h>
#define desc desc2
#include <dft/simd/common/n2fv_16.c>
#undef desc
#undef GENUS
#define desc desc3
#define twinstr twinstr3
#include <dft/simd/common/t1fv_16.c>
#undef desc
#undef twinstr
#define desc desc4
#define twinstr twinstr4
#include <dft/simd/common/t1fv_5.c>

const INT X(an_INT_guaranteed_to_be_zero) = 0;

static stride every(INT *steps, INT distance)
{
  for (int i = 0; i < 16; i++)
    steps[i] = i * distance;
  return steps;
}

static INT in_steps[16], out_steps[16];

JOB(n1fv16)
{
  OPAQUE(n1fv_16)
  ((R *)floats, 0, (R *)out, 0, every(in_steps, 136), every(out_steps, 136), 64, 2, 2);
}

JOB(n2fv16)
{
  OPAQUE(n2fv_16)
  ((R *)floats, 0, (R *)out, 0, every(in_steps, 136), every(out_steps, 2), 64, 2, 32);
}

JOB(t1fv16)
{
  memcpy(out, floats, 16 * 136 * sizeof(R));
  OPAQUE(t1fv_16)((R *)out, 0, floats, every(in_steps, 136), 0, 64, 2);
}

JOB(t1fv5)
{
  memcpy(out, floats, 5 * 520 * sizeof(R));
  OPAQUE(t1fv_5)((R *)out, 0, floats, every(in_steps, 520), 0, 256, 2);
}
