#include "abi.h"

static wide twice(wide v) { return v + v; }

int main(int argc, char **argv)
{
  (void)argv;
  wide a = (wide){FROM_16(-1)} + argc;
  quad b = (quad){FROM_4(0)} + (f32)argc;
  tiny c = (tiny){FROM_4(9)} + (u8)argc;

  wide combined = combine(a, 5, b, c, a + a) + 1;
  struct mixed stepped = step((struct mixed){b, c});
  quad sum = sum_all(3, b, b + b, b * b);
  shared = a;
  call_back(twice);
  for (int i = 0; i < 16; i++)
    CHECK(combined[i] == 3 * i + 8 + 13 + 1 && shared[i] == 2 * i + 4);
  for (int i = 0; i < 4; i++)
    CHECK(stepped.floats[i] == (f32)(2 * i + 2) && stepped.bytes[i] == 11 + i &&
          sum[i] == (f32)((i + 1) * (i + 4)));
  return 0;
}
