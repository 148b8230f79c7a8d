/* A copy of part of a vector needs neither a call nor the stack. */
/* { dg-do compile } */
/* { dg-require-effective-target x86_64 } */
/* { dg-options "-march=x86-64-v4 -Wall" } */
#define COPY FUNCTIONS
#include "inputs/partial_copies.h"

int first_of_unset(const int *p, unsigned n)
{
  i8 v;
  __builtin_memcpy(&v, p, n * sizeof *p);
  return (v * v)[0];
}

/* { dg-final { scan-assembler-not {memcpy|%rsp|%rbp|\trep} } } */
/* { dg-final { scan-function load_some_ints {vmovdqu32[^\n]*%k} } } */
