/* Fixed-length SVE. */
/* { dg-do compile } */
/* { dg-require-effective-target aarch64 } */
/* { dg-options "-march=armv8.2-a+sve -msve-vector-bits=256" } */
#include "inputs/each_operation.h"

/* { dg-final { scan-function-not load {\tb\.?(eq|ne)|\t[ct]bn?z|csel} } } */
/* { dg-final { scan-function-not store {\tb\.?(eq|ne)|\t[ct]bn?z|csel} } } */
/* { dg-final { scan-function gather {ld1w\t[^\n]*sxtw 2} } } */
/* { dg-final { scan-function scatter {st1w\t[^\n]*sxtw 2} } } */
