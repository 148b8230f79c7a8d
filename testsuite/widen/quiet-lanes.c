/* A lane that is off raises no exception, even for a signalling NaN, and sets no errno. */
/* { dg-do run } */
/* { dg-loop none } */
/* { dg-options "-fopt-info-vec -lm" } */
#include <errno.h>
#include <fenv.h>
#include <math.h>

#include "kernel/check.h"

enum { CELLS = 77 };
static float in[CELLS], out[CELLS];
static int valid[CELLS];

KERNEL static float guarded(float a, int is_valid)
{
  if (!is_valid)
    return 0;
  int quotient = 12 / is_valid;
  return a < 3 ? sqrtf(a) : (float)quotient / a;
}
LANEWISE_EXPAND_STATIC(guarded);

/* A lane that went on after it left would overflow. */
KERNEL static float squared(float a, int is_valid)
{
  while (is_valid && a > 1 && a < 1e10f)
    a *= a;
  return is_valid ? a : 0;
}
LANEWISE_EXPAND_STATIC(squared);

KERNEL static float two_calls(float a, int is_valid)
{
  if (is_valid == 1)
    return logf(a);
  return is_valid == 2 ? expf(a) : a / (a + 3) / (a + 5) / (a + 7);
}
LANEWISE_EXPAND_STATIC(two_calls);

static void run(const struct lanewise_info *kernel)
{
  struct lanewise_row row = packed_row(kernel, in, out);
  row.in[1] = valid;
  row.in_step[1] = sizeof *valid;
  feclearexcept(FE_ALL_EXCEPT);
  errno = 0;
  kernel->expand(&row, 0, CELLS);
}

int main(void)
{
  static const uint32_t junk[] = {0x7fa00000, 0x7f7fffff, 0xbf800000, 1, 0x7fc00000};
  for (int i = 0; i < CELLS; i++) {
    valid[i] = i % 3 == 0;
    in[i] = (float)(1 << 2 * (i % 4));
    if (!valid[i])
      memcpy(&in[i], &junk[i % 5], sizeof *in);
  }
  run(&guarded_info);
  CHECK(!fetestexcept(FE_ALL_EXCEPT) && errno == 0 && out[0] == 1 && out[9] == 3 && out[1] == 0);
  run(&squared_info);
  CHECK(!fetestexcept(FE_ALL_EXCEPT) && out[9] == 0x1p64f && out[3] == 0x1p48f);
  in[12] = -1;
  run(&guarded_info);
  CHECK(errno == EDOM && isnan(out[12]));

  /* The later cell decides, whichever call comes first in the code. */
  for (int last = 1; last <= 2; last++) {
    memset(valid, 0, sizeof valid);
    memset(in, 0, sizeof in);
    valid[1] = 3 - last;
    valid[2] = last;
    in[1] = last == 1 ? 1000 : -1;
    in[2] = last == 1 ? -1 : 1000;
    run(&two_calls_info);
    CHECK(errno == (last == 1 ? EDOM : ERANGE));
  }
  return 0;
}
/* { dg-final { scan-remark "widening to" { target { { x86_64 || aarch64 } && optimize } } } } */
