/* An expansion has its kernel's `lanewise` options; the last one wins. */
/* Tests no pass: expansions are written before the passes run. */
/* { dg-do compile } */
/* { dg-require-effective-target x86_64 } */
#include "check.h"

typedef float f32x4 __attribute__((vector_size(16)));

KERNEL __attribute__((lanewise("split=off"), lanewise("split=scalar"))) static f32x4 apart(f32x4 a)
{
  return a * a;
}
LANEWISE_EXPAND(apart);
/* { dg-final { scan-function-not apart_expand "mulps" } } */

KERNEL static f32x4 whole(f32x4 a) { return a * a; }
LANEWISE_EXPAND(whole);
/* { dg-final { scan-function whole_expand "mulps" } } */
