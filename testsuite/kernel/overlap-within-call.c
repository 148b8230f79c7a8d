/* A kernel's own accesses may overlap: cells of two types, or bytes past its cell and *user. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-options "-Wall -Wextra" } */
#include "check.h"

KERNEL static void reread(const int32_t *in, float *out)
{
  *out = 1;
  *out = (float)*in;
}
LANEWISE_EXPAND_STATIC(reread);

/* The four stores become one, which is not apart from *user as the first is. */
KERNEL static void spill(uint32_t *out, const uint32_t *user, uint32_t x)
{
  uint32_t base = *user + x;
  out[0] = base + 1;
  out[1] = base + 2;
  out[2] = base + 3;
  out[3] = base + 4;
}
LANEWISE_EXPAND_STATIC(spill);

KERNEL static void spill_in_loop(uint32_t *out, const uint32_t *user, uint32_t x)
{
  uint32_t base = *user + x;
  *out = base + 1;
  for (uint32_t i = 1; i < 4; i++)
    out[i] = base + 1 + i;
}
LANEWISE_EXPAND_STATIC(spill_in_loop);

static void test_spill(const struct lanewise_info *kernel)
{
  enum { CELLS = 32 };
  uint32_t got[CELLS + 4] = {0}, wanted[CELLS + 4] = {0};
  struct lanewise_row row = packed_row(kernel, NULL, got);
  row.user = &got[CELLS];
  kernel->expand(&row, 0, CELLS);
  __typeof__(spill) *volatile model = spill;
  for (uint32_t x = 0; x < CELLS; x++)
    model(&wanted[x], &wanted[CELLS], x);
  CHECK(memcmp(got, wanted, sizeof got) == 0);
}

int main(void)
{
  float cell = 0;
  run_packed(&reread_info, &cell, &cell, 1);
  CHECK(cell == (float)0x3f800000);
  test_spill(&spill_info);
  test_spill(&spill_in_loop_info);
  return 0;
}
