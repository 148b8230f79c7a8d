/* A masked minimum or maximum of narrow lanes may take either operand from memory, or both. */
/* { dg-do run } */
/* { dg-loop none } */
/* { dg-additional-options "-march=x86-64-v4" { target x86_64 } } */
#include "split/plain.h"

#define CASE(name, T, N, order, second)                                                            \
  APART void name(VECTOR(T, N) * out, const VECTOR(T, N) * in, T scalar)                           \
  {                                                                                                \
    typedef VECTOR(T, N) narrow;                                                                   \
    typedef VECTOR(i32, N) wide;                                                                   \
    (void)scalar;                                                                                  \
    wide a = __builtin_convertvector(in[0], wide), b = __builtin_convertvector(second, wide);      \
    wide takes_a = a order b;                                                                      \
    narrow extreme = __builtin_convertvector((takes_a & a) | (~takes_a & b), narrow);              \
    narrow old = in[2], on = (narrow)(old > 0);                                                    \
    *out = (on & extreme) ^ (~on & old);                                                           \
  }                                                                                                \
  __attribute__((constructor)) static void check_##name(void)                                      \
  {                                                                                                \
    VECTOR(T, N) in[] = {{1, 9, 1, 9}, {5, 5, 5, 5}, {7, 7, 0, 0}}, out;                           \
    name(&out, in, 5);                                                                             \
    CHECK(out[0] == (1 order 5 ? 1 : 5) && out[1] == (9 order 5 ? 9 : 5) && !out[2] && !out[3]);   \
  }

CASE(max_with_scalar, u8, 16, >=, (narrow){0} + scalar)
CASE(min_with_scalar, i16, 8, <=, (narrow){0} + scalar)
CASE(max_of_loads, u8, 16, >=, in[1])
CASE(min_of_loads, i16, 16, <=, in[1])

int main(void) { return 0; }
