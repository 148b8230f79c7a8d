/* An operation on a few fixed lanes leaves the others alone, and raises nothing there. */
/* { dg-do run } */
/* { dg-options "-lm" } */
#include <fenv.h>
#include <string.h>

#define UPDATE(NAME, V, CHANGE)                                                                    \
  __attribute__((noipa)) static FUNCTION(NAME, V, CHANGE)                                          \
      __attribute__((optimize("O0"))) static FUNCTION(model_##NAME, V, CHANGE)                     \
          __attribute__((constructor)) static void check_##NAME(void)                              \
  {                                                                                                \
    V a = {1, 2, 3, 4, 5, 6, 7, 8}, b = {9, 8, 7, 6, 5, 4, 3, 2};                                  \
    memset((char *)&a + 2 * sizeof a[0], 0x7f, sizeof a[0]);                                       \
    feclearexcept(FE_ALL_EXCEPT);                                                                  \
    V actual = NAME(a, b), expected = model_##NAME(a, b);                                          \
    wrong |= fetestexcept(FE_ALL_EXCEPT);                                                          \
    for (unsigned lane = 0; lane < sizeof a / sizeof a[0]; lane++)                                 \
      wrong |= actual[lane] != expected[lane];                                                     \
  }

static int wrong;
#include "inputs/fixed_lanes.h"

int main(void) { return wrong != 0; }
