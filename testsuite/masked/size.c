/* Many lanes are not unrolled. */
/* { dg-do compile } */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-Os -march=x86-64 -fno-stack-protector" } */
/* { dg-option-sets "-mavx2" "-mavx512bw" } */
typedef char c64 __attribute__((vector_size(64)));

void load(c64 *result, const c64 *mask, const char *p)
{
  *result = __builtin_masked_load(*mask, p);
}

__attribute__((optimize("O2"))) void fast_load(c64 *result, const c64 *mask, const char *p)
{
  *result = __builtin_masked_load(*mask, p);
}

/* { dg-final { scan-assembler-not __builtin_masked } } */
/* { dg-final { bytes-at-most load 199 } } */
/* { dg-final { bytes-at-most fast_load 400 } } */
