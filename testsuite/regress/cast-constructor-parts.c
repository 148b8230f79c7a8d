/* A part of a cast splat is not made before the scalar that it repeats. */
/* { dg-do run } */
#include "split/plain.h"

#define CASE(T, U, N)                                                                              \
  APART void fill_##T##_##N(VECTOR(T, N) * out, const U *in, int count)                            \
  {                                                                                                \
    for (int i = 0; i < count; i++) {                                                              \
      VECTOR(T, N) v = (VECTOR(T, N))((VECTOR(U, N)){0} + in[i]);                                  \
      if (in[i] & 1)                                                                               \
        v[0] = 0;                                                                                  \
      out[i] = v;                                                                                  \
    }                                                                                              \
  }                                                                                                \
  __attribute__((constructor)) static void check_##T##_##N(void)                                   \
  {                                                                                                \
    const U in[] = {10, 11, 12, 13};                                                               \
    VECTOR(T, N) out[4];                                                                           \
    fill_##T##_##N(out, in, 4);                                                                    \
    for (int i = 0; i < 4; i++)                                                                    \
      for (int lane = 0; lane < N; lane++)                                                         \
        CHECK(((VECTOR(U, N))out[i])[lane] == (lane == 0 && i % 2 ? 0 : in[i]));                   \
  }

CASE(i32, u32, 8)
CASE(i32, u32, 32)
CASE(f32, u32, 16)
CASE(i16, u16, 32)
CASE(f64, u64, 8)

int main(void) { return 0; }
