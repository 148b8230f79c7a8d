/* { dg-options "-march=x86-64-v3" } */
/* { dg-require-effective-target { x86_64 && gcc>=12 } } */
/* Ideal: one vaddps: the three reversals cancel. */
typedef float f32x8 __attribute__((vector_size(32)));

static inline f32x8 reverse(f32x8 v)
{
  return __builtin_shufflevector(v, v, 7, 6, 5, 4, 3, 2, 1, 0);
}

f32x8 f(f32x8 a, f32x8 b) { return reverse(reverse(a) + reverse(b)); }

/* { dg-final { instructions-at-most-stock f } } */
/* { dg-final { instructions-at-most f 1 } } */
