/* A split loop whose constant count leaves nothing for its masked iterations gets no warning. */
/* { dg-do compile } */
/* { dg-loop short } */
#include "split/plain.h"

void triple(i32 *p)
{
  for (int n = 0; n < 11; n++) {
    VECTOR(i32, 4) live = (VECTOR(i32, 4)){0, 1, 2, 3} < 44 - n * 4;
    __builtin_masked_store(live, __builtin_masked_load(live, p + n * 4) * 3, p + n * 4);
  }
}
