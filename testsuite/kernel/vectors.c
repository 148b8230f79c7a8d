/* A kernel may use wide vectors and the masked builtins, under its own options. */
/* { dg-do run } */
#include "check.h"

typedef int32_t i32x16 __attribute__((vector_size(64)));

KERNEL static i32x16 larger(i32x16 a, const i32x16 *user)
{
  i32x16 wins = a > *user;
  return (a & wins) | (*user & ~wins);
}
LANEWISE_EXPAND_STATIC(larger);

KERNEL __attribute__((lanewise("masked=branch", "split=scalar"))) static i32x16
look_up(i32x16 index, const int32_t *user)
{
  return __builtin_masked_gather(index < 40, index, user, -index);
}
LANEWISE_EXPAND_STATIC(look_up);

int main(void)
{
  i32x16 cells[3], floor = {0};
  int32_t table[40];
  floor += 20;
  for (int i = 0; i < 48; i++) {
    cells[i / 16][i % 16] = i;
    table[i % 40] = i % 40 * 3;
  }
  struct lanewise_row row = packed_row(&larger_info, cells, cells);
  row.user = &floor;
  larger_expand(&row, 0, 3);
  row.user = table;
  look_up_expand(&row, 0, 3);
  for (int i = 0; i < 48; i++)
    CHECK(cells[i / 16][i % 16] == (i < 20 ? 60 : i < 40 ? i * 3 : -i));
  return 0;
}
