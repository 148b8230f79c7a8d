/* Runs each generated permute on inputs whose bytes all differ. */
#include <stdio.h>
#include <string.h>

#include "masks.h"

int main(void)
{
  union {
    vector whole[2];
    unsigned char bytes[2 * sizeof(vector)];
  } input;
  for (unsigned i = 0; i < sizeof input; i++)
    input.bytes[i] = (unsigned char)(i * 37 + 11);

  unsigned count = 0;
  for (; cases[count].permute; count++) {
    vector result = cases[count].permute(input.whole[0], input.whole[1]);
    for (unsigned lane = 0; lane < LANES; lane++) {
      if (memcmp((LANE *)&result + lane, input.bytes + cases[count].source[lane] * sizeof(LANE),
                 sizeof(LANE)) != 0) {
        printf("case_%u is wrong in lane %u\n", count, lane);
        return 1;
      }
    }
  }
  printf("%u right\n", count);
  return 0;
}
