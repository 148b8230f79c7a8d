/* Clang's builtins on the types that have no lane operation, and in constants. Tests no pass. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-options "-Wall -Wextra -lm" } */
#include <limits.h>
#ifdef __i386__ /* whose <errno.h> needs the kernel's headers for that target */
static int errno;
#else
#include <errno.h>
#endif

#include "inputs/elementwise-types.h"

_Static_assert(__builtin_elementwise_max(1, 2) == 2, "");
_Static_assert(__builtin_elementwise_add_sat((signed char)100, (signed char)100) == 127, "");
_Static_assert(_Generic(__builtin_elementwise_popcount((short)1), short : 1, default : 0), "");
static const int initialized = __builtin_elementwise_popcount(-1);
static const i32x4 lanes = __builtin_elementwise_abs((i32x4){-1, 2, INT_MIN, 0});

int main(void)
{
  CHECK(initialized == 32 && lanes[0] == 1 && lanes[2] == INT_MIN);
  check_types();
  errno = 0;
  volatile float negative = -1;
  CHECK(__builtin_isnan(__builtin_elementwise_sqrt(negative)));
  CHECK(__builtin_isnan(__builtin_elementwise_sqrt((f32x8){negative})[0]) && !errno);
  return 0;
}
