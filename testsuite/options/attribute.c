/* The attribute overrides the command line, for one function. */
/* { dg-options "split=256 -fopt-info-vec -fno-ipa-icf" } */
typedef int wide __attribute__((vector_size(64)));
#define OPTIONS(...) __attribute__((lanewise(__VA_ARGS__)))

OPTIONS("split=scalar") void scalar(wide *v) { *v += *v; }
/* { dg-optimized "into scalars" "" { target *-*-* } .-1 } */

void plain(wide *v) { *v += *v; } /* { dg-optimized "2 pieces of 256 bits" } */

OPTIONS("split=off") void off(wide *v) { *v += *v; } /* { dg-bogus "split a vector" } */

OPTIONS("permute=off") void other_key(wide *v) { *v += *v; }
/* { dg-optimized "2 pieces of 256 bits" "" { target *-*-* } .-1 } */

OPTIONS("split=scalar", "split=64") void last_string(wide *v) { *v += *v; }
/* { dg-optimized "8 pieces of 64 bits" "" { target *-*-* } .-1 } */

OPTIONS("split=64") void declared(wide *v);
void declared(wide *v) { *v += *v; } /* { dg-optimized "8 pieces of 64 bits" } */

OPTIONS("split=64") void merged(wide *v);
OPTIONS("masked=branch") void merged(wide *v) { *v += *v; }
/* { dg-optimized "8 pieces of 64 bits" "" { target *-*-* } .-1 } */

/* Once a function is inlined, its caller's options apply. */
OPTIONS("split=scalar") static inline __attribute__((always_inline)) void callee(wide *v)
{
  *v += *v; /* { dg-optimized "4 pieces of 128 bits" } */
  /* { dg-bogus "into scalars" "" { target *-*-* } .-1 } */
}

OPTIONS("split=128") void caller(wide *v) { callee(v); }

/* A clone keeps its origin's. */
OPTIONS("split=64") static __attribute__((noinline)) void cloned(wide *v, int step)
{
  *v += step; /* { dg-optimized "8 pieces of 64 bits" } */
}

void calls_clone(wide *v) { cloned(v, 1); }
