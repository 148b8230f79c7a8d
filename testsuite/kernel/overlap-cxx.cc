/* { dg-do run } */
/* { dg-loop short } */
/* { dg-options "-std=c++17 -Wall -Wextra -g" } */
#include "overlap.c" // NOLINT(bugprone-suspicious-include)
