/* Lowered AVX-512 intrinsics, whose masks are bits. */
/* { dg-do run } */
/* { dg-require-effective-target x86_64 } */
/* { dg-loop short } */
/* { dg-additional-sources "inputs/model.c" } */
/* { dg-options "-march=x86-64-v4 intrinsics=lower" } */
#include "inputs/avx512_cases.h"
