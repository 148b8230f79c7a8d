/* Pitfall: a lane index out of range, or a PHI with an unreachable predecessor, crashed the pass.
   The indices here are wrong on purpose. */
/* { dg-skip-if "GCC itself crashes on the short insert" { x86 && { any-opts -Og } } } */
/* { dg-loop full } */
/* { dg-option-sets "split=scalar" "split=64" } */
/* { dg-options "-w" } */
#include "plain.h"

typedef VECTOR(i32, 16) wide;
typedef VECTOR(i32, 4) quad;

static inline i32 lane_of(quad v, long index) { return v[index]; }

i32 past_the_end(const wide *v) { return (*v + 1)[16]; }
i32 before_the_start(const wide *v) { return (*v + 1)[-1]; }
i32 far_away(quad v) { return (v * v)[1 << 30] + lane_of(v + 2, 4) + lane_of(v - 1, -7); }

void insert_past_the_end(wide *v, quad *q, i32 x)
{
  wide changed = *v + 1;
  quad small = *q + 1;
  changed[16] = x;
  small[4] = x;
  *v = changed;
  *q = small;
}

void unreachable_predecessor(wide *v, int n)
{
  wide sum = *v;
  if (0) {
  again:
    sum += sum;
  }
  if (n > 3)
    __builtin_unreachable();
  if (n > 5)
    goto again;
  *v = sum;
}

void never_set(wide *v, int n)
{
  wide unset, partly;
  partly[3] = n;
  while (n--)
    unset += partly;
  *v = __builtin_shuffle(unset, partly, (wide){FROM_16(9)});
}

void endless(wide *v)
{
  for (wide a = v[0], b = v[1];; a += b)
    b = __builtin_shuffle(a, b, (wide){FROM_16(1)});
}
