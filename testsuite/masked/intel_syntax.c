/* The extending load is written as assembly, in both of x86's dialects. */
/* { dg-do assemble } */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=x86-64-v4 -masm=intel -fopt-info-vec" } */
typedef int i8 __attribute__((vector_size(32)));
typedef short s8 __attribute__((vector_size(16)));

i8 widen(i8 mask, const short *p)
{
  s8 narrow = __builtin_masked_load(mask, p + 3); /* { dg-optimized "extending" } */
  return __builtin_convertvector(narrow, i8);
}
