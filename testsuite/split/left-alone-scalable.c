/* { dg-require-effective-target aarch64 } */
/* { dg-options "-O3 -march=armv8.2-a+sve split=scalar -fopt-info-vec-missed" } */
void add(int *restrict a, const int *b, int n)
{
  for (int i = 0; i < n; i++)
    a[i] += b[i];
}

/* { dg-final { scan-remark "left to GCC: its length is variable" } } */
