/* A vector whose address a rare call borrows stays in registers; not so if the call keeps it. */
/* GCC 11 does not tell that the call only borrows it. */
/* { dg-do run } */
/* { dg-options "-fopt-info-vec-optimized" } */
/* { dg-loop none } */
#include "split/plain.h"

typedef VECTOR(u32, 4) quad;

static quad *kept;

__attribute__((noinline)) static void borrow(quad *a, quad *b) { *a += *b + (u32)(a == b); }
__attribute__((noinline)) static void keep(quad *a) { kept = a; }
__attribute__((noinline)) static void use_kept(void) { *kept += 100; }

APART u32 borrowed(quad start, int count)
{
  quad v = start, w = start;
  for (int i = 0; i < count; i++) {
    v = v * 3 + w;
    w ^= v;
    if (__builtin_expect(i == 2, 0)) {
      borrow(&v, &w); /* { dg-optimized "but for this call" "" { target gcc>=12 } } */
      borrow(&w, &w);
    }
  }
  return v[1] + w[2];
}

APART u32 escaped(quad start, int count)
{
  quad v = start;
  keep(&v); /* { dg-bogus "but for this call" } */
  for (int i = 0; i < count; i++) {
    v *= 3;
    use_kept();
  }
  kept = 0;
  return v[0];
}

int main(void)
{
  u32 v = 1, w = 1;
  for (int i = 0; i < 5; i++) {
    v = v * 3 + w;
    w ^= v;
    v += i == 2 ? w : 0;
    w += i == 2 ? w + 1 : 0;
  }
  CHECK(borrowed((quad){1, 1, 1, 1}, 5) == v + w);
  CHECK(escaped((quad){1}, 2) == 409);
}
