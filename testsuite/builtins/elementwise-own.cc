/* A program that declares one of the names itself gets its own. Tests no pass. */
/* { dg-do run } */
/* { dg-loop none } */
/* { dg-options "-Wall -Wextra" } */
#include "inputs/elementwise-own.h"

template <typename T> T __builtin_elementwise_abs(T) { return 7; }
static const int checked = __builtin_elementwise_abs(1) == 7 ? 0 : (__builtin_abort(), 1);
