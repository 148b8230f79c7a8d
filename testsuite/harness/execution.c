/* A program's status, output and environment reach the harness. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-option-sets "-O1 split=scalar" } */
/* { dg-additional-sources "inputs/status.c" } */
/* { dg-set-target-env-var GREETING "hello" } */
/* { dg-shouldfail "it returns 3" } */
/* { dg-output "^hello" } */
#include <stdio.h>
#include <stdlib.h>

int status(void);

int main(void)
{
  puts(getenv("GREETING"));
  return status();
}
