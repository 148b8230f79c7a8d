/* Older GCCs take these permutes for vpermilpd, which cannot leave a pair of lanes. */
/* Tests no pass: this is a workaround. */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=x86-64-v4" } */
/* { dg-option-sets "-O0" "-Og" "permute=off" } */
typedef double f64x8 __attribute__((vector_size(64)));
typedef long long i64x8 __attribute__((vector_size(64)));

f64x8 written(f64x8 a) { return __builtin_shuffle(a, (i64x8){0, 1, 2, 5, 4, 5, 6, 7}); }
/* { dg-final { scan-function-not written vpermilpd } } */

f64x8 from_insert(f64x8 a)
{
  a[3] = a[5];
  return a;
}
/* { dg-final { scan-function-not from_insert {vpermilpd[^\n]*zmm} } } */

f64x8 within_pairs(f64x8 a) { return __builtin_shuffle(a, (i64x8){1, 0, 3, 3, 4, 5, 7, 6}); }
/* { dg-final { scan-function within_pairs {vpermilpd|vshufpd} } } */
