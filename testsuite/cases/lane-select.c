/* { dg-options "-march=x86-64" } */
/* { dg-require-effective-target x86_64 } */
/* Ideal: two scalar loads, a compare and a cmov. */
typedef long long i64x2 __attribute__((vector_size(16)));

long long f(const i64x2 *pa, const i64x2 *pb)
{
  i64x2 a = *pa, b = *pb;
  i64x2 less = a < b;
  return ((a & less) | (b & ~less))[1];
}

/* No-regression test: GCC 12 does as well by itself. */
/* { dg-final { instructions-at-most-stock f } } */
/* { dg-final { instructions-at-most f 4 } } */
