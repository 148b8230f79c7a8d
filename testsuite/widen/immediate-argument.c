/* A builtin that is called for each lane keeps its immediate. */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-fopenmp-simd -march=x86-64-v4 -fopt-info-vec" } */
void shift(unsigned short *to, const unsigned short *from, int count)
{
#pragma omp simd simdlen(8)
  for (int i = 0; i < count; i++)
    to[i] = __builtin_ia32_kshiftlihi(from[i], 3);
}

/* { dg-final { scan-remark "by widening" } } */
