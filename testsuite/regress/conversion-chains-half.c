/* The same chains, where the target converts half floats in vectors. */
/* { dg-do compile } */
/* { dg-require-effective-target { x86_64 && gcc>=12 } } */
/* { dg-options "-march=sapphirerapids" } */
#include "conversion-chains.c" /* NOLINT(bugprone-suspicious-include) */
