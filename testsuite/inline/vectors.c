/* A short function of vector statements is inlined past GCC's limits, and no other. */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-fopt-info-vec-optimized" } */
#include "split/plain.h"

#define STEP x = (x * y ^ x >> 3) + y
#define BODY STEP, STEP, STEP, STEP, STEP, STEP, STEP, STEP, STEP, STEP, STEP, STEP

typedef VECTOR(u16, 8) shorts;

static shorts mix(shorts x, shorts y) { return BODY; } /* { dg-optimized "will be inlined" } */
static u32 mix_scalars(u32 x, u32 y) { return BODY; }
static shorts mix_long(shorts x, shorts y) { return BODY, BODY, BODY; }
__attribute__((noinline)) static shorts mix_apart(shorts x, shorts y) { return BODY; }

void short_one(shorts *v) { v[0] = mix(v[1], v[2]) + mix(v[3], v[4]) + mix(v[5], v[6]); }
/* { dg-final { scan-function-not short_one {call} } } */

void others(shorts *v, u32 *s)
{
  s[0] = mix_scalars(s[1], s[2]) + mix_scalars(s[3], s[4]);
  v[0] = mix_long(v[1], v[2]) + mix_long(v[3], v[4]);
  v[5] = mix_apart(v[1], v[2]);
}
/* { dg-final { scan-function-times others {call} 5 } } */

struct lanes {
  _Alignas(16) u32 lane[4];
};

#define LANE(i) (s[i] * s[i + 4] ^ s[i] >> 3) + s[i + 8]
static struct lanes gather(const u32 *s)
{
  return (struct lanes){{LANE(0), LANE(1), LANE(2), LANE(3)}};
}

void of_lanes(struct lanes *out, const u32 *s)
{
  out[0] = gather(s);
  out[1] = gather(s + 99);
  out[2] = gather(s + 9);
}
/* { dg-final { scan-function-not of_lanes {call} } } */

__attribute__((optimize("finite-math-only"))) static shorts other_options(shorts x, shorts y)
{
  return BODY; /* { dg-bogus "will be inlined" } */
}

shorts calls_other_options(shorts x) { return other_options(x, x) + other_options(x, x + 1); }

static shorts with_table(shorts x, shorts y, int i)
{
  shorts table[4096] = {{0}};
  table[i] = (BODY);
  return table[i / 2];
}

void large_frame(shorts *v, int i) { v[0] = with_table(v[1], v[2], i) + with_table(v[3], v[4], i); }
/* { dg-final { scan-function-times large_frame {call\twith_table} 2 } } */

static shorts mix_often(shorts x, shorts y) { return BODY; } /* { dg-bogus "will be inlined" } */

#define CALLER(n)                                                                                  \
  shorts caller##n(shorts x, shorts y) { return mix_often(x, y); }
#define TEN(each, n)                                                                               \
  each(n##0) each(n##1) each(n##2) each(n##3) each(n##4) each(n##5) each(n##6) each(n##7)          \
      each(n##8) each(n##9)
#define TEN_CALLERS(n) TEN(CALLER, n)
#define FIFTY(n)                                                                                   \
  TEN_CALLERS(n##0) TEN_CALLERS(n##1) TEN_CALLERS(n##2) TEN_CALLERS(n##3) TEN_CALLERS(n##4)
FIFTY(1) FIFTY(2) FIFTY(3) FIFTY(4) FIFTY(5) FIFTY(6) FIFTY(7) FIFTY(8)
