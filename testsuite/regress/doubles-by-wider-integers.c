/* Integers that are widened on their way to doubles are still converted, although the sizes agree.
 */
/* { dg-do run } */
/* { dg-loop short } */
#include "split/plain.h"

#define CASE(I, N)                                                                                 \
  APART void convert_##I##_##N(VECTOR(f64, N) * to, VECTOR(I, N) * from)                           \
  {                                                                                                \
    *to = __builtin_convertvector(*from, VECTOR(f64, N));                                          \
  }                                                                                                \
  __attribute__((constructor)) static void check_##I##_##N(void)                                   \
  {                                                                                                \
    VECTOR(I, N) from = {FROM_##N(-2)};                                                            \
    VECTOR(f64, N) to;                                                                             \
    convert_##I##_##N(&to, &from);                                                                 \
    for (int i = 0; i < N; i++)                                                                    \
      CHECK(to[i] == from[i]);                                                                     \
  }

CASE(i32, 2)
CASE(i32, 4)
CASE(i32, 16)
CASE(u32, 2)
CASE(u32, 4)
CASE(u32, 16)

int main(void) { return 0; }
