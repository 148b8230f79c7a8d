/* gather=native overrides the tuning. */
/* { dg-do compile } */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=znver3 gather=native" } */
#include "inputs/each_operation.h"

/* { dg-final { scan-function gather {vpgatherdd} } } */
