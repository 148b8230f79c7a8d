/* With excess precision, scalar floats would not round as the vector's lanes do. */
/* { dg-require-effective-target x86 } */
/* { dg-options "-march=x86-64 -mfpmath=387 split=scalar -fopt-info-vec" } */
#include "plain.h"

void scale(VECTOR(f32, 8) * v) { *v = *v * *v + 1; } /* { dg-optimized "2 pieces of 128 bits" } */

/* { dg-final { scan-function-times scale {mulps} 2 } } */
/* { dg-final { scan-function-not scale {fmul} } } */
