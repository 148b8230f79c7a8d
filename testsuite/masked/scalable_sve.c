/* The vectorizer's calls on scalable vectors stay, and a remark says so. */
/* { dg-require-effective-target aarch64 } */
/* { dg-options "-O3 -march=armv8.2-a+sve intrinsics=lower -fopt-info-vec-missed" } */
void copy_if(float *restrict to, const float *from, const int *keep, int count)
{
  for (int i = 0; i < count; i++)
    if (keep[i])
      to[i] = from[i];
}
/* { dg-final { scan-remark {masked store kept: its length is variable} } } */
/* { dg-final { scan-function copy_if {st1w} } } */
