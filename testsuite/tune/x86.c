/* Loads, constants and arguments in AVX2 code. */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=x86-64-v3 -fopenmp-simd -fdump-tree-optimized" } */
#include "split/plain.h"

typedef VECTOR(u8, 32) bytes;
typedef VECTOR(f32, 16) floats;
typedef bytes anywhere __attribute__((aligned(1)));

void read_twice(bytes *restrict out, const bytes *restrict in, const anywhere *restrict other,
                long n)
{
#pragma GCC unroll 1
  for (long i = 0; i < n; i++)
    out[i] = (in[i] + other[i]) ^ (in[i] & other[i]);
}
/* { dg-final { scan-function-times read_twice {\(%rdx} 1 } } */

/* The load that GCC's vectorizer makes here does not turn volatile. */
void widened(u16 *restrict out, const u8 *restrict in)
{
#pragma omp simd
  for (int i = 0; i < 4096; i++)
    out[i] = in[i] + 1;
}
/* { dg-final { scan-function-dump-not widened {=\Sv} optimized } } */

#define STEP(k) v = (v + (k)) ^ ((k) + 50);

void many_constants(bytes *p, long n)
{
  for (long i = 0; i < n; i++) {
    bytes v = p[i];
    STEP(1) STEP(2) STEP(3) STEP(4) STEP(5) STEP(6) STEP(7) STEP(8) STEP(9) STEP(10) p[i] = v;
  }
}
/* { dg-final { scan-function-not many_constants {vpbroadcast|lea\S*\s\S*rip} } } */

void take(floats v);

void passes_wide(const floats *p) { take(p[0] + p[1]); }
/* { dg-final { scan-function-not passes_wide {%xmm} { target gcc>=12 } } } */

/* The next function's copies are as GCC makes them. */
struct record {
  int numbers[8];
};

void copies(struct record *to, const struct record *from) { *to = *from; }
/* { dg-final { instructions-at-most-stock copies } } */
/* { dg-final { scan-function-not copies {%ymm} { target { ! gcc>=14 } } } } */
