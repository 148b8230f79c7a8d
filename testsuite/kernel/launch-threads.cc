/* { dg-do run } */
/* { dg-loop short } */
/* { dg-require-effective-target openmp } */
/* { dg-options "-std=c++11 -Wall -Wextra -fopenmp" } */
/* { dg-set-target-env-var OMP_WAIT_POLICY "passive" } */
#include "launch.c" // NOLINT(bugprone-suspicious-include)
