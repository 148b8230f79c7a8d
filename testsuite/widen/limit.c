/* Past the stated size, the loop stays scalar. */
/* { dg-require-effective-target { x86_64 || aarch64 } } */
/* { dg-options "-fopenmp-simd -fopt-info-vec-missed" } */
#define TEN(step) step step step step step step step step step step

/* NOLINTNEXTLINE(readability-function-size) */
void long_body(float *cells, int count)
{
#pragma omp simd
  for (int i = 0; i < count; i++) {
    float a = cells[i];
    if (a > 0) {
      TEN(TEN(TEN(a = a * a - 2;)))
    }
    cells[i] = a;
  }
}
/* { dg-final { scan-remark "not widened: it has over 2000 statements" } } */
