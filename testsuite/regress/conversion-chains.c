/* Two conversions in a row both take place, whatever GCC's folder makes of vectors' precision. */
/* { dg-do run } */
#include "split/plain.h"

enum { MAX_LANES = 16 };
static const double samples[MAX_LANES] = {0.1,  2049.3,   -0.7,     1.0009766, 100.03, -3.999999999,
                                          7e-6, 0.333333, 127.5001, -100.9,    1e-30,  2.0000001};

/* Each scalar passes through memory, which rounds it on every target. */
#define CHAIN(A, B, C, N)                                                                          \
  APART void chain_##A##_##B##_##C##_##N(VECTOR(C, N) * to, const VECTOR(A, N) * from)             \
  {                                                                                                \
    *to = __builtin_convertvector(__builtin_convertvector(*from, VECTOR(B, N)), VECTOR(C, N));     \
  }                                                                                                \
  APART void less_##A##_##B##_##C##_##N(VECTOR(B, N) * to, const VECTOR(A, N) * from)              \
  {                                                                                                \
    *to = (VECTOR(B, N))(__builtin_convertvector(from[0], VECTOR(B, N)) <                          \
                         __builtin_convertvector(from[1], VECTOR(B, N)));                          \
  }                                                                                                \
  __attribute__((constructor)) MODEL static void check_##A##_##B##_##C##_##N(void)                 \
  {                                                                                                \
    VECTOR(A, N) from[2];                                                                          \
    VECTOR(B, N) less;                                                                             \
    VECTOR(C, N) to;                                                                               \
    for (int i = 0; i < N; i++) {                                                                  \
      from[0][i] = (A)samples[i];                                                                  \
      from[1][i] = (A)(samples[i] + 1e-12);                                                        \
    }                                                                                              \
    chain_##A##_##B##_##C##_##N(&to, from);                                                        \
    less_##A##_##B##_##C##_##N(&less, from);                                                       \
    for (int i = 0; i < N; i++) {                                                                  \
      volatile B middle = (B)from[0][i], other = (B)from[1][i];                                    \
      volatile C last = (C)middle;                                                                 \
      CHECK(to[i] == last && (less[i] != 0) == (middle < other));                                  \
    }                                                                                              \
  }
#define CHAINS(A, B, C) CHAIN(A, B, C, 2) CHAIN(A, B, C, 4) CHAIN(A, B, C, 8)

CHAINS(f64, f32, f64)
CHAINS(f32, f64, f32)
CHAINS(f64, i32, f64)
CHAINS(f64, f32, i32)
#if defined __FLT16_MAX__ && (defined __SSE2__ || defined __aarch64__)
typedef _Float16 f16;
CHAINS(f32, f16, f32)
CHAINS(f64, f16, f64)
CHAINS(f32, f64, f16)
CHAINS(f16, f32, f64)
CHAINS(f64, f32, f16)
#endif

int main(void) { return 0; }
