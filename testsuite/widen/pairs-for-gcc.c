/* Plain arithmetic on pairs is GCC's, and bytes that are stored far apart stay scalar. */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=x86-64 -fopenmp-simd -fopt-info-vec-missed" } */
/* { dg-prune-output "scalar_type" } */
float real_dot(const float *a, const float *b, int count)
{
  float sum = 0;
#pragma omp simd reduction(+ : sum)
  for (int i = 0; i < count; i++)
    sum += a[2 * i] * b[2 * i] - a[2 * i + 1] * b[2 * i + 1];
  return sum;
}

void set_alpha(unsigned char *pixels, const unsigned char *alpha, long count)
{
#pragma omp simd
  for (long i = 0; i < count; i++)
    pixels[4 * i] = alpha[i];
}

/* { dg-final { scan-remark "GCC's vectorizer suits it" } } */
/* { dg-final { scan-remark "scalar code is as fast" } } */
