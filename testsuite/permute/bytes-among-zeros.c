/* Bytes that become 64-bit lanes are unpacked, and do not go one by one through the frame. */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=x86-64 -fopenmp-simd" } */
long total(const unsigned char *bytes, int count)
{
  long sum = 0;
#pragma omp simd reduction(+ : sum)
  for (int i = 0; i < count; i++)
    sum += bytes[i];
  return sum;
}

/* { dg-final { scan-function-not total {movzbl\t[1-7]\(} } } */
