/* Which calls are combined, and which must not be. */
/* { dg-do compile } */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=x86-64-v3 -fopt-info-vec" } */
typedef int i8 __attribute__((vector_size(32)));
typedef short s16 __attribute__((vector_size(32)));

void observe(void);

void shared(const s16 *mask, const short *from, short *to)
{
  s16 m = *mask;
  s16 v = __builtin_masked_load(m, from); /* { dg-optimized "2 masked calls share" } */
  for (int i = 0; i < 2; i++)
    v = (v * v + 3) * (v >> 1) ^ (v - 7);
  __builtin_masked_store(m, v, to);
}
/* { dg-final { scan-function-times shared {\tj(e|ne)\t} 2 } } */

i8 forwarded(i8 m, i8 a, i8 b, int *p)
{
  __builtin_masked_store(m, a, p);
  return __builtin_masked_load(m & b, p, b); /* { dg-optimized "from an earlier store" } */
}
/* { dg-final { scan-function-times forwarded {maskmov} 1 } } */

i8 not_covered(i8 m, i8 a, i8 b, int *p)
{
  __builtin_masked_store(m & b, a, p);
  return __builtin_masked_load(m, p); /* { dg-bogus "earlier" } */
}

i8 overwritten(i8 m, i8 a, int *p, char *other)
{
  __builtin_masked_store(m, a, p);
  *other = 0;
  return __builtin_masked_load(m, p); /* { dg-bogus "earlier" } */
}

void covered(i8 m, i8 a, int *p, i8 *whole)
{
  __builtin_masked_store(m & a, m, p); /* { dg-optimized "store dropped" } */
  __builtin_masked_store(m, a, p);
  __builtin_masked_store(m, m, (int *)whole); /* { dg-optimized "store dropped" } */
  *whole = a;
}
/* { dg-final { scan-function-times covered {maskmov} 1 } } */

void observed(i8 m, i8 a, int *p)
{
  __builtin_masked_store(m, m, p); /* { dg-bogus "dropped" } */
  observe();
  __builtin_masked_store(m, a, p);
}

void either(i8 a, i8 b, int *p)
{
  __builtin_masked_store(a > b, a + b, p); /* { dg-optimized "merged" } */
  __builtin_masked_store(a <= b, a, p);
}
/* { dg-final { scan-function-not either {maskmov} } } */

i8 blended(i8 a, i8 b, const int *p)
{
  i8 m = a > b, v = __builtin_masked_load(m, p); /* { dg-optimized "blend folded" } */
  return (v & m) | (b & ~m);
}

/* Only a mask of 0 and -1 blends. */
i8 bitwise(i8 m, i8 b, const int *p)
{
  i8 v = __builtin_masked_load(m, p); /* { dg-bogus "blend folded" } */
  return (v & m) | (b & ~m);
}

void blend_stored(i8 a, i8 b, i8 c, int *p)
{
  i8 m = a > b;
  __builtin_masked_store(m, (c & m) | (b & ~m), p); /* { dg-optimized "needs no blend" } */
}
