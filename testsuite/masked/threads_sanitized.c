/* The thread sanitizer finds no race on an inactive lane, not even a read. */
/* { dg-do run } */
/* { dg-require-effective-target tsan } */
/* { dg-loop short } */
/* { dg-options "-pthread -fsanitize=thread" } */
#include "inputs/two_threads.h"
