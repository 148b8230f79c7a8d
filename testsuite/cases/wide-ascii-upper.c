/* { dg-options "-march=x86-64" } */
/* { dg-require-effective-target x86_64 } */
/* Ideal: a range check, an and and a subtract for each of two xmm halves. */
typedef unsigned char u8x32 __attribute__((vector_size(32)));

void f(u8x32 *p)
{
  u8x32 c = *p;
  u8x32 lower = (u8x32)((c >= 'a') & (c <= 'z'));
  *p = c - (lower & 32);
}

/* { dg-final { instructions-at-most-stock f } } */
/* { dg-final { instructions-at-most f 17 { target { ! gcc>=13 } } } } */
/* { dg-final { instructions-at-most f 23 { target gcc>=13 } } } */
