/* { dg-options "-march=x86-64-v3" } */
/* { dg-require-effective-target { x86_64 && gcc>=12 } } */
/* Ideal: one ymm add of the halves, one xmm add, two shuffle + add steps. */
typedef float f32x16 __attribute__((vector_size(64)));
typedef float f32x8 __attribute__((vector_size(32)));
typedef float f32x4 __attribute__((vector_size(16)));

float f(const f32x16 *p)
{
  f32x16 v = *p;
  f32x8 h = __builtin_shufflevector(v, v, 0, 1, 2, 3, 4, 5, 6, 7) +
            __builtin_shufflevector(v, v, 8, 9, 10, 11, 12, 13, 14, 15);
  f32x4 q = __builtin_shufflevector(h, h, 0, 1, 2, 3) + __builtin_shufflevector(h, h, 4, 5, 6, 7);
  q += __builtin_shufflevector(q, q, 2, 3, 0, 1);
  return q[0] + q[1];
}

/* { dg-final { instructions-at-most-stock f } } */
/* { dg-final { instructions-at-most f 9 { target { ! gcc>=13 } } } } */
/* { dg-final { instructions-at-most f 10 { target gcc>=13 } } } */
