/* AVX-512 narrows in a masked store and widens in a masked load, and takes any constant mask. */
/* { dg-do compile } */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=x86-64-v4" } */
typedef int i16 __attribute__((vector_size(64)));
typedef short s16 __attribute__((vector_size(32)));
typedef unsigned char b16 __attribute__((vector_size(16)));

void narrow(i16 a, i16 b, unsigned char *p)
{
  __builtin_masked_store(a > b, __builtin_convertvector(a, b16), p);
}
/* { dg-final { scan-function narrow {vpmovdb\t} } } */
/* { dg-final { instructions-at-most narrow 2 } } */

void merge(i16 a, i16 b, s16 *p)
{
  s16 m = __builtin_convertvector(a > b, s16);
  *p = (m & __builtin_convertvector(a, s16)) | (~m & *p);
}
/* { dg-final { instructions-at-most merge 2 } } */

i16 widen(i16 a, i16 b, const short *p)
{
  return __builtin_convertvector(__builtin_masked_load(a > b, p), i16);
}
/* { dg-final { scan-function widen {vpmovsxwd\t[^\n]*k\d} } } */
/* { dg-final { instructions-at-most widen 2 } } */

i16 sparse(const int *p)
{
  const i16 mask = {1, 0, 1, 0, 0, 0, 0, 1};
  return __builtin_masked_load(mask, p);
}
/* { dg-final { instructions-at-most sparse 3 } } */

void dense(i16 a, int *p) { __builtin_masked_store((i16){1, 1, 1, 1, 1}, a, p); }
/* { dg-final { scan-function-not dense {kmov} } } */
