/* With mask registers, it takes one instruction under a constant mask. */
/* { dg-do compile } */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=x86-64-v4" } */
#define UPDATE FUNCTION
#include "inputs/fixed_lanes.h"

/* { dg-final { instructions-at-most subtract 4 } } */
/* { dg-final { instructions-at-most negate 4 } } */
/* { dg-final { scan-function add {vaddpd[^\n]*%k} { target gcc>=12 } } } */
