/* Zen 1 to 3 microcode masked stores and gathers. */
/* { dg-do compile } */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=znver3" } */
#include "inputs/each_operation.h"

/* { dg-final { scan-function load {vpmaskmovd} } } */
/* { dg-final { scan-function-not store {maskmov} } } */
/* { dg-final { scan-function-not compress {maskmov} } } */
/* { dg-final { scan-function-not gather {vpgather} } } */
