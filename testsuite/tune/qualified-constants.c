/* A constant takes the qualifiers of what it is combined with, but does not live there. */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=x86-64-v3" } */
typedef unsigned u32x8 __attribute__((vector_size(32)));

#define FLIP(k) p[k] ^= 40 + (k);

void in_segment(__seg_fs u32x8 *p, int count)
{
  for (int i = 0; i < count; i++, p += 8) {
    FLIP(0) FLIP(1) FLIP(2) FLIP(3) FLIP(4) FLIP(5) FLIP(6) FLIP(7)
  }
}
/* { dg-final { scan-function-times in_segment {\t\.Llanewise} 8 } } */
/* { dg-final { scan-function-not in_segment {%fs:\.L} } } */
