/* Without masked instructions: which form, and which comparisons are no prefix. */
/* { dg-do compile } */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=x86-64 -fopt-info-vec" } */
typedef int i4 __attribute__((vector_size(16)));
typedef unsigned u4 __attribute__((vector_size(16)));
typedef char c16 __attribute__((vector_size(16)));
typedef char c64 __attribute__((vector_size(64)));

static const i4 lane = {0, 1, 2, 3};

i4 prefix(int n, int *p)
{
  return __builtin_masked_load(lane < n, p); /* { dg-optimized "chunks of a prefix" } */
}

i4 tail(int i, int n, int *p)
{
  return __builtin_masked_load(n > lane + i, p); /* { dg-optimized "chunks of a prefix" } */
}

i4 suffix(int n, int *p)
{
  return __builtin_masked_load(lane > n, p); /* { dg-optimized "branch-free lanes" } */
}

i4 may_wrap(unsigned i, unsigned n, int *p)
{
  return __builtin_masked_load((u4)lane + i < n, p); /* { dg-optimized "branch-free lanes" } */
}

i4 wraps(unsigned n, int *p)
{
  const u4 from_top = {-2u, -1u, 0, 1};
  return __builtin_masked_load(from_top < n, p); /* { dg-optimized "branch-free lanes" } */
}

void many(const c64 *mask, char *p)
{
  __builtin_masked_store(*mask, *mask, p); /* { dg-optimized "a loop" } */
}

__attribute__((target("ssse3"))) void packs(c16 mask, char *p)
{
  __builtin_masked_compress_store(mask, mask, p); /* { dg-optimized "permutes" } */
}

unsigned long long bits(i4 a, i4 b) { return __builtin_mask_bits(a > b); }

/* { dg-final { scan-assembler-not {maskmovdqu} } } */
/* { dg-final { scan-function packs {pshufb} } } */
/* { dg-final { scan-function bits {movmskps} } } */
/* { dg-final { instructions-at-most bits 3 } } */
