/* A loop that does little but index each lane's own array stays scalar. */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-fopenmp-simd -fopt-info-vec-missed" } */
/* { dg-option-sets "-march=x86-64" "-march=x86-64-v3" } */
void choose(unsigned *restrict chosen, const unsigned *a, const unsigned *b, long count)
{
#pragma omp simd
  for (long i = 0; i < count; i++) {
    unsigned both[2] = {a[i], b[i]};
    chosen[2 * i] = both[a[i] & 1];
  }
}

/* { dg-final { scan-remark "scalar code is as fast" } } */
