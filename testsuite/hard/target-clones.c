/* Each clone of a function is split, and its builtins lowered, for its own target. */
/* { dg-do run { target x86 } } */
/* { dg-loop none } */
/* { dg-option-sets "-O0" "-O3 -flto" "split=scalar" } */
/* { dg-cpu x86-64-v4 } */
#include "workload.h"

__attribute__((target_clones("default", "sse4.2", "avx", "avx2", "avx512f"))) void cloned(int steps)
{
  run_and_verify(steps);
}

/* The clones' widths must not leak into the function that is compiled next. */
__attribute__((noipa)) void plain(int steps) { run_and_verify(steps); }

int main(void)
{
  cloned(STEPS);
  plain(STEPS);
  return 0;
}

/* { dg-final { scan-function-not plain {%[yz]mm} } } */
/* { dg-final { scan-function-not {cloned\.default[.0-9]*} {%[yz]mm} } } */
/* { dg-final { scan-function {cloned\.avx2[.0-9]*} {vpmulld|vpaddd[^\n]*%ymm} { target { ! any-opts -O0 -fplugin-arg-lanewise-split=scalar } } } } */
