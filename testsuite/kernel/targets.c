/* An expansion is compiled for its kernel's target. */
/* Tests no pass: expansions are written before the passes run. */
/* { dg-do run } */
/* { dg-loop none } */
/* { dg-option-sets "-O2" "-O0" } */
/* { dg-require-effective-target x86_64 && run_x86-64-v3 } */
#include "check.h"
#include <immintrin.h>

KERNEL __attribute__((target("avx2"))) static int wide(int a) { return a * 3; }
LANEWISE_EXPAND(wide);
/* { dg-final { scan-function wide_expand "ymm" { target optimize } } } */

KERNEL __attribute__((target("avx2"))) static __m256i absolute(__m256i a)
{
  return _mm256_abs_epi32(a);
}
LANEWISE_EXPAND(absolute);

KERNEL static int narrow(int a) { return a * 5; }
#pragma GCC push_options
#pragma GCC target("avx2")
LANEWISE_EXPAND(narrow);
#pragma GCC pop_options
/* { dg-final { scan-function-not narrow_expand "ymm" } } */

KERNEL __attribute__((target_clones("avx2", "default"))) static int cloned(int a) { return a * 7; }
LANEWISE_EXPAND(cloned);
/* { dg-final { scan-assembler {cloned_expand\.avx2} { target optimize } } } */

/* Where the call stays, both sides must pass the vector in the same way. */
typedef int i32x8 __attribute__((vector_size(32)));
KERNEL __attribute__((target_clones("avx2", "default"))) static i32x8 twice(i32x8 a)
{
  return a * 2;
}
LANEWISE_EXPAND(twice);
#ifndef __clang__ /* it refuses this pair of attributes */
__attribute__((noinline))
#endif
KERNEL __attribute__((target_clones("avx2", "default"))) i32x8
negate(i32x8 a)
{
  return -a;
}
LANEWISE_EXPAND(negate);

int main(void)
{
  /* As malloc would align it: less than the vector's size. */
  _Alignas(32) int storage[4 + 64], *cells = storage + 4;
  for (int i = 0; i < 64; i++)
    cells[i] = -i;
  run_packed(&wide_info, cells, cells, 64);
  run_packed(&absolute_info, cells, cells, 8);
  run_packed(&narrow_info, cells, cells, 64);
  run_packed(&cloned_info, cells, cells, 64);
  run_packed(&twice_info, cells, cells, 8);
  run_packed(&negate_info, cells, cells, 8);
  for (int i = 0; i < 64; i++)
    CHECK(cells[i] == i * -210);
  return 0;
}
