/* The bits above a mask's own are 0, also on the stack and in the upper word of two. */
/* { dg-do run } */
/* { dg-require-effective-target x86 } */
/* { dg-loop none } */
/* { dg-options "-O2 -march=x86-64-v4" } */
#include "split/plain.h"

typedef VECTOR(i8, 16) bytes;

APART void soil_stack(void)
{
  volatile u64 words[64];
  for (int i = 0; i < 64; i++)
    words[i] = ~0ull;
}

APART void look_at(u64 bits) { CHECK(bits == 5); }

/* More masks live across the calls than there are registers to keep them. */
APART void compare(const bytes *a, const bytes *b)
{
#define EACH(F) F(0) F(1) F(2) F(3) F(4) F(5) F(6) F(7) F(8) F(9)
#define DEFINE(n) u64 bits##n = __builtin_mask_bits(a[n] < *b);
#define LOOK(n) look_at(bits##n);
  EACH(DEFINE)
  EACH(LOOK)
}

int main(void)
{
  bytes a[10], b = {0};
  for (int i = 0; i < 10; i++)
    a[i] = (bytes){-1, 0, -1};
  soil_stack();
  compare(a, &b);
  return 0;
}
