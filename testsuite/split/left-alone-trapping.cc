/* Pitfall: mind -ftrapv and -fnon-call-exceptions. The folder `hard` runs such code. */
/* { dg-require-effective-target c++ } */
/* { dg-options "split=64 -ftrapv -fnon-call-exceptions -fopt-info-vec-optimized-missed" } */
#include "plain.h"

typedef i32 signed_lanes VECTOR_OF(i32, 4);
typedef u32 unsigned_lanes VECTOR_OF(u32, 4);
signed_lanes total;
unsigned_lanes wrapping;

void add_signed() { total += total; }         /* { dg-missed "it traps on overflow" } */
void add_unsigned() { wrapping += wrapping; } /* { dg-bogus "left to GCC" } */
/* { dg-optimized "2 pieces of 64 bits" "" { target *-*-* } .-1 } */

void load(const unsigned_lanes *from)
{
  try {
    wrapping = *from + 1; /* { dg-missed "it may throw" } */
  } catch (...) {
    wrapping[0] = 0;
  }
}
