/* The address sanitizer still sees a wide store whose last piece is out of bounds. */
/* { dg-do run { target asan } } */
/* { dg-loop short } */
/* { dg-options "-fsanitize=address" } */
/* { dg-option-sets "split=scalar" } */
/* { dg-shouldfail "the store overruns" } */
/* { dg-output "AddressSanitizer: .*WRITE of size" } */
#include "workload.h"

typedef i32x16 unaligned_i32x16 __attribute__((aligned(4)));

__attribute__((noipa)) static void store_multiples(int32_t *cells, int32_t factor)
{
  *(unaligned_i32x16 *)cells = lane_number * factor;
}

int main(void)
{
  int32_t cells[LANES - 1];
  store_multiples(cells, 3);
  return 0;
}
