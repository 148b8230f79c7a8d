/* A float that has been an integer is never -0.0, whatever GCC 12 makes of scalar conversions. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-options "-fno-trapping-math split=scalar" } */
/* { dg-option-sets "split=32" "split=native" } */
#include "split/plain.h"

#define CASE(F, I, N)                                                                              \
  APART void trip_##F##_##I##_##N(VECTOR(F, N) * p)                                                \
  {                                                                                                \
    *p = __builtin_convertvector(__builtin_convertvector(*p, VECTOR(I, N)), VECTOR(F, N));         \
  }                                                                                                \
  __attribute__((constructor)) static void check_##F##_##I##_##N(void)                             \
  {                                                                                                \
    VECTOR(F, N) v = {-0.5, 2.5};                                                                  \
    trip_##F##_##I##_##N(&v);                                                                      \
    CHECK(!__builtin_signbit(v[0]) && v[1] == 2);                                                  \
  }

CASE(f32, i32, 16)
CASE(f32, i16, 16)
CASE(f64, u32, 8)
CASE(f64, i64, 8)
CASE(f64, i32, 4)
CASE(f64, i32, 8)

int main(void) { return 0; }
