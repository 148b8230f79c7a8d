/* Correct code draws no report from any sanitizer. */
/* { dg-do run { target { asan && ubsan } } } */
/* { dg-loop short } */
/* { dg-options "-fsanitize=address,undefined -fno-sanitize-recover=all" } */
/* { dg-option-sets "split=scalar" } */
#include "workload.h"

int main(void)
{
  run_and_verify(STEPS);
  return 0;
}
