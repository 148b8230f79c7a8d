/* A kernel squares some numbers, and a masked load sums them, with no loop for the tail. */
#include <lanewise.h>
#include <stdio.h>

enum { COUNT = 10, LANES = 8 };
typedef int i32x8 __attribute__((vector_size(LANES * sizeof(int))));

__attribute__((lanewise_kernel)) static int square(uint32_t x) { return (int)((x + 1) * (x + 1)); }
LANEWISE_EXPAND_STATIC(square);

static int sum(const int *numbers, int count)
{
  const i32x8 lane = {0, 1, 2, 3, 4, 5, 6, 7};
  i32x8 sums = {0};
  for (int i = 0; i < count; i += LANES)
    sums += __builtin_masked_load(lane < count - i, numbers + i);
  int total = 0;
  for (int i = 0; i < LANES; i++)
    total += sums[i];
  return total;
}

int main(void)
{
  int squares[COUNT] = {0};
  struct lanewise_buffer out = lanewise_buffer_1d(squares, sizeof *squares, COUNT);
  if (lanewise_launch(&square_info, NULL, 0, &out, NULL, NULL) != LANEWISE_OK)
    return 1;
  printf("sum of squares: %d\n", sum(squares, COUNT));
  return 0;
}
