/* Another thread owns the inactive lanes. Writing them back unchanged would lose its updates. */
/* { dg-do run } */
/* { dg-require-effective-target pthread } */
/* { dg-options "-pthread" } */
/* { dg-option-sets "masked=branch" "masked=branchless" "gather=native" } */
#include "inputs/two_threads.h"
