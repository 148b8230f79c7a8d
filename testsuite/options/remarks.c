/* A remark is at its statement's line, and each flag shows only its own kind. */
/* { dg-require-effective-target x86 } */
/* { dg-options "-march=x86-64 -fopt-info-vec" } */
typedef int wide __attribute__((vector_size(64)));
typedef int quad __attribute__((vector_size(16)));
typedef long long pair __attribute__((vector_size(16)));

void steps(wide *out, const wide *in, volatile wide *device)
{
  wide loaded = *in; /* { dg-optimized "split a vector of 16 lanes into 4 pieces of 128 bits" } */
  wide sum = loaded + 3; /* { dg-optimized "split a vector of 16 lanes into 4 pieces" } */
  *out = sum;            /* { dg-optimized "split a vector of 16 lanes into 4 pieces" } */
  *device = sum;
}

pair less(pair a, pair b)
{
  return a < b; /* { dg-optimized "built a vector of 2 lanes by a sequence" } */
}

quad untouched(quad a, quad b) { return a + b; } /* { dg-bogus "vector" } */

/* { dg-final { scan-remark-not "missed" } } */
