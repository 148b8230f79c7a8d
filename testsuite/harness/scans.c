/* Each kind of scan sees what it should. */
/* { dg-do compile } */
/* { dg-options "-O3 -fdump-tree-optimized -fopt-info-vec" } */

int twice(int x) { return x + x; }

int call(int (*function)(void)) { return function() ^ 12345; }

void increment(int *values)
{
  for (int i = 0; i < 64; i++) /* { dg-optimized "loop vectorized" "" { target x86 } } */
    values[i]++;
}

/* { dg-final { scan-assembler-times {\ntwice:} 1 } } */
/* { dg-final { scan-function call 12345 { target { x86 || s390x } } } } */
/* { dg-final { scan-function-not twice 12345 } } */
/* { dg-final { scan-tree-dump-times {\^ 12345} 1 optimized } } */
/* { dg-final { scan-function-dump-not twice 12345 optimized } } */
/* { dg-final { scan-function-dump call 12345 optimized } } */
/* { dg-final { scan-remark "loop vectorized" { target { x86 && ! { big_endian || ! gcc>=11 } } } } } */
/* { dg-final { instructions-at-most twice 1 { target x86_64 } } } */
/* { dg-final { instructions-at-most twice 0 { xfail *-*-* } } } */
/* { dg-final { instructions-at-most-stock twice } } */
/* { dg-final { bytes-at-most twice 16 } } */
