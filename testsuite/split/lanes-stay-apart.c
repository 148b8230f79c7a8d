/* Lanes that become scalars take the plain form of an operation, not the one on their bytes. */
/* { dg-require-effective-target aarch64 } */
/* { dg-loop none } */
/* { dg-options "-O2 split=16 -fdump-tree-optimized" } */
/* { dg-final { scan-tree-dump {<< 4;\s+\S+ = \S+ & 17361641481138401520;} optimized } } */
#include "split/plain.h"

void reverse(VECTOR(u64, 2) * lanes) { *lanes = __builtin_elementwise_bitreverse(*lanes); }
