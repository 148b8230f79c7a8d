/* { dg-do run } */
/* { dg-loop none } */
/* { dg-require-effective-target openmp } */
/* { dg-options "-std=c++11 -Wall -Wextra -fopenmp -frounding-math" } */
/* { dg-additional-options "-masm=intel" { target x86 } } */
/* { dg-set-target-env-var OMP_WAIT_POLICY "passive" } */
#include "launch-environment.c" // NOLINT(bugprone-suspicious-include)
