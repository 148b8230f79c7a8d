/* { dg-options "-march=x86-64" } */
/* { dg-require-effective-target x86_64 } */
/* Ideal: the state lives in two xmm registers for the whole loop. */
typedef unsigned u32x8 __attribute__((vector_size(32)));

void f(u32x8 *state, u32x8 *out, unsigned n)
{
  u32x8 s = *state;
  for (unsigned i = 0; i < n; i++) {
    s ^= s << 13;
    s ^= s >> 17;
    s ^= s << 5;
    out[i] = s;
  }
  *state = s;
}

/* { dg-final { instructions-at-most-stock f } } */
/* { dg-final { instructions-at-most f 32 } } */
