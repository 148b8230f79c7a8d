/* What is left to GCC says why, at its line. */
/* { dg-options "split=64 -fopt-info-vec-optimized-missed" } */
#include "plain.h"

typedef VECTOR(i32, 16) wide;

void copy_volatile(volatile wide *device)
{
  wide read = *device; /* { dg-missed "left to GCC: it is volatile" } */
  wide sum = read + 1; /* { dg-optimized "8 pieces of 64 bits" } */
  *device = sum;       /* { dg-missed "left to GCC: it is volatile" } */
}

void too_long(VECTOR(u8, 512) * v) { *v = ~*v; } /* { dg-missed "more than 256 lanes" } */

#ifdef __SIZEOF_INT128__
void huge_lanes(VECTOR(__int128, 2) * v) { *v += *v; }
/* { dg-missed "not numbers of 1 to 8 bytes" "" { target int128 } .-1 } */
#endif

typedef VECTOR(i32, 4) quad;
int step(void) __attribute__((returns_twice));
void other(void);

/* Stock GCC crashes on this where no register holds the vector. */
#if defined __SSE2__ || defined __aarch64__
void abnormal(quad *v)
{
  quad kept = *v;
  while (step()) {
    kept += kept;
    other();
  }
  *v = kept;
}
#endif
/* { dg-final { scan-remark "crosses an abnormal edge" { target { x86 || aarch64 } } } } */

#ifdef __SSE2__
quad from_asm_goto(void)
{
  quad made;
  __asm__ goto("" : "=x"(made) : : : out);
  return made + 1; /* { dg-missed "comes from an asm goto" "" { target x86 } } */
out:
  return made;
}

typedef VECTOR(i16, 8) shorts;
shorts builtin(shorts a, shorts b)
{
  return __builtin_ia32_paddsw128(a + 1, b);
  /* { dg-missed "builtin of the target" "" { target x86 } .-1 } */
}
#endif
