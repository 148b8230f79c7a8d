/* Which locals are kept in registers. */
/* { dg-require-effective-target x86 } */
/* { dg-options "-march=x86-64 -fopt-info-vec" } */
#include "split/plain.h"

typedef VECTOR(i32, 4) quarter;
typedef union {
  VECTOR(i32, 16) whole;
  quarter part[4];
  i32 lane[16];
  struct {
    i32 field : 3;
  };
} pun;

void observe(pun *);

/* clang-format off */
#define AROUND(name, ...) \
  void name(pun *out, const pun *in, int n) \
  { \
    pun u = *in; \
    u.whole *= u.whole; \
    __VA_ARGS__; \
    u.part[1] += u.part[2]; \
    *out = u; \
  }

AROUND(plain, u.lane[3] = n) /* { dg-optimized "kept a variable in registers of 128 bits" } */
AROUND(escapes, if (n) observe(&u)) /* { dg-bogus "kept a variable" } */
AROUND(indexed, u.lane[n] = 1) /* { dg-bogus "kept a variable" } */
AROUND(bit_field, u.field = n) /* { dg-bogus "kept a variable" } */
AROUND(in_asm, __asm__("" : "+m"(u) : "r"(n))) /* { dg-bogus "kept a variable" } */
AROUND(as_volatile, *(volatile i32 *)&u = n) /* { dg-bogus "kept a variable" } */
AROUND(past_the_end, if (n) u.part[0] = ((quarter *)&u)[4]) /* { dg-bogus "kept a variable" } */
AROUND(before_the_start, if (n) u.part[0] = ((quarter *)&u)[-1]) /* { dg-bogus "kept a variable" } */
/* { dg-final { scan-function-not plain {\(%rsp\)} { target x86_64 } } } */
