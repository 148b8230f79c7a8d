/* { dg-do run } */
/* { dg-loop short } */
/* { dg-options "-std=c++17 -Wall -Wextra -g" } */
#include "parameters.c" // NOLINT(bugprone-suspicious-include)
