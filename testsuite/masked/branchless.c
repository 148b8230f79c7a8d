/* GCC has not turned the branch-free lanes back into branches, and no option brings in a masked
   instruction. */
/* { dg-do compile } */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "masked=branchless gather=native" } */
/* { dg-option-sets "-O1" "-O3 -march=x86-64-v3" "-Os -march=x86-64-v2" "-march=x86-64-v4" } */
#include "inputs/each_operation.h"

/* { dg-final { scan-assembler-not {\tj[a-z]+\t} } } */
/* { dg-final { scan-assembler-not {maskmov|\tvp?(gather|scatter|expand|compress)} } } */
/* { dg-final { scan-function-times store {cmov} 8 } } */
