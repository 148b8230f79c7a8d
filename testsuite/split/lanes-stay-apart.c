/* Lanes that become scalars take the plain form of an operation, not the one on their bytes. */
/* { dg-require-effective-target aarch64 } */
/* { dg-loop none } */
/* { dg-options "-O2 -fdump-tree-optimized" } */
/* { dg-option-sets "split=16" "split=scalar" } */
/* { dg-final { scan-tree-dump-not "unsigned char" optimized } } */
#include "split/plain.h"

void reverse(VECTOR(u64, 2) * lanes) { *lanes = __builtin_elementwise_bitreverse(*lanes); }
