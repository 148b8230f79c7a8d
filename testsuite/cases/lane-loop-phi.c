/* { dg-options "-march=x86-64-v3" } */
/* { dg-require-effective-target x86_64 } */
/* Ideal: a scalar loop: one imul and one add per iteration. */
typedef unsigned long long u64x4 __attribute__((vector_size(32)));

unsigned long long f(const u64x4 *seed, unsigned n)
{
  u64x4 s = *seed;
  for (unsigned i = 0; i < n; i++)
    s = s * 0x2545f4914f6cdd1dull + 1;
  return s[0];
}

/* { dg-final { instructions-at-most-stock f } } */
/* { dg-final { instructions-at-most f 10 } } */
