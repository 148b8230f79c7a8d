/* Loops over lanes that become a few instructions, and those that must stay. */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=x86-64-v3 -fopt-info-vec" } */
#include "split/plain.h"

typedef VECTOR(u8, 32) bytes;
typedef VECTOR(f32, 16) floats;

unsigned bits(bytes a, bytes b)
{
  unsigned found = 0;
  for (int lane = 0; lane < 32; lane++)
    found |= (unsigned)(a[lane] == b[lane]) << lane;
  return found;
}
/* { dg-final { instructions-at-most bits 2 { target gcc>=12 } } } */

int count(bytes a)
{
  int spaces = 0;
  for (int lane = 0; lane < 32; lane++)
    spaces += a[lane] == ' ';
  return spaces;
}
/* { dg-final { scan-function count {popcnt} { target gcc>=12 } } } */

int first(bytes a, u8 wanted)
{
  for (int lane = 0; lane < 32; lane++)
    if (a[lane] == wanted) /* { dg-optimized "searched 32 lanes" } */
      return lane;
  return -1;
}

int with_effects(bytes a, int *seen)
{
  for (int lane = 0; lane < 32; lane++) {
    seen[lane] = 1;
    if (a[lane] == 0) /* { dg-bogus "searched" } */
      return lane;
  }
  return -1;
}

/* A NaN after the first small lane must raise nothing. */
int may_trap(const floats *p)
{
  floats a = p[0] + p[1];
  for (int lane = 0; lane < 16; lane++)
    if (a[lane] < 1) /* { dg-bogus "searched" } */
      return lane;
  return -1;
}

bytes replaced(bytes a, bytes b)
{
  for (int lane = 0; lane < 32; lane++)
    if (a[lane] == 0)
      a[lane] = b[lane];
  return a;
}
/* { dg-final { scan-function-not replaced {pextr|cmpb|testb} { target gcc>=12 } } } */

int any_word(bytes a)
{
  VECTOR(u64, 4) words = (VECTOR(u64, 4))a;
  return (words[0] | words[1] | words[2] | words[3]) != 0;
}
/* { dg-final { scan-function any_word {vptest} } } */

u64 all_words(VECTOR(u64, 4) words) { return words[0] | words[1] | words[2] | words[3]; }
/* { dg-final { scan-function-not all_words {vptest} } } */
