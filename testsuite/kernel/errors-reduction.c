/* Reductions that are wrong on purpose. */
#include "check.h"

KERNEL static int whole(float a) { return (int)a; }
KERNEL static void store(const float *in, float *out) { *out = *in; }
static float add(float a, float b) { return a + b; }

LANEWISE_REDUCTION(mixed, whole, add, 0);   /* { dg-error "must return the type that its combiner" } */
LANEWISE_REDUCTION(stored, store, add, 0);  /* { dg-error "must return the type that its combiner" } */
LANEWISE_REDUCTION(absent, missing, add, 0); /* { dg-error "no kernel 'missing' is defined" } */
