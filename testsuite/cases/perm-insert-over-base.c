/* { dg-options "-march=x86-64-v3" } */
/* { dg-require-effective-target x86_64 } */
/* Ideal: one vblendps. */
typedef float f32x8 __attribute__((vector_size(32)));

f32x8 f(f32x8 pixels, f32x8 from)
{
  pixels[3] = from[3];
  pixels[7] = from[7];
  return pixels;
}

/* { dg-final { instructions-at-most-stock f } } */
/* { dg-final { instructions-at-most f 1 } } */
