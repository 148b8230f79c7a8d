/* Uses builtins both through a header and itself. */
#include "tail.h"

volatile int count = 3;

int main(void)
{
  float cells[4] = {1, 2, 3, 4};
  double_first(cells, count);
  const i8 every_other = {count, 0, count, 0, count, 0, count, 0};
  f8 spread = __builtin_masked_expand_load(every_other, cells);
  return !(spread[4] == 6 && spread[6] == 4 && __builtin_mask_bits(every_other) == 0x55);
}
