/* More values than registers, and stores that may change what is loaded later. */
/* { dg-do run } */
/* { dg-option-sets "-g -fcompare-debug" } */
#include "inputs/hash.h"

APART HASH(fast)
MODEL HASH(model)

int main(void)
{
  static words got[24], want[24];
  for (unsigned i = 0; i < 24 * 8; i++)
    got[i / 8][i % 8] = want[i / 8][i % 8] = i * 2654435761u;
  for (int overlap = 0; overlap <= 16; overlap += 4) {
    fast(got, got + overlap);
    model(want, want + overlap);
    CHECK(__builtin_memcmp(got, want, sizeof got) == 0);
  }
}
