/* The permutes that are only costed leave none of their selectors in the object. */
/* { dg-require-effective-target aarch64 } */
/* { dg-options "-march=armv8.2-a+sve -msve-vector-bits=256" } */
typedef int i32x8 __attribute__((vector_size(32)));

void mix(i32x8 *p, const i32x8 *q)
{
  i32x8 a = *p, b = *q;
  a[1] = b[6];
  a[5] = b[0];
  *p = __builtin_shufflevector(a, b, 3, 9, 1, 14, 2, 2, 7, 8);
}
/* { dg-final { scan-assembler-times {\.word} 8 } } */
