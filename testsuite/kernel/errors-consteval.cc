/* { dg-do compile } */
/* { dg-options "-std=c++20" } */
#include "check.h"

KERNEL consteval int never_runs(int a) { return a; } /* { dg-error "cannot be 'consteval'" } */
KERNEL constexpr int may_run(int a) { return a; }
