/* Cells whose members are treated alike are not taken apart, and those of others are. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-options "-ffp-contract=off" } */
#include "kernel/check.h"

enum { CELLS = 93 };
typedef float floats __attribute__((vector_size(16)));

struct colour {
  uint8_t r, g, b;
};

KERNEL static floats tint(floats a, const floats *user) { return a * *user + (floats){1, 2, 3, 4}; }
LANEWISE_EXPAND(tint);

static uint8_t lift(int a, int by, int shift)
{
  return (uint8_t)((a + by > 255 ? 255 : a + by) >> shift);
}

KERNEL static struct colour brighten(struct colour a, const int *user)
{
  return (struct colour){lift(a.r, user[0], 1), lift(a.g, user[1], 2), lift(a.b, user[2], 1)};
}
LANEWISE_EXPAND(brighten);

KERNEL static struct colour crossed(struct colour a, const int *user)
{
  return (struct colour){lift(a.g, user[0], 1), lift(a.r, user[0], 1), lift(a.b, user[0], 1)};
}
LANEWISE_EXPAND(crossed);

#define COMPARE(name, type, data)                                                                  \
  do {                                                                                             \
    type out[CELLS];                                                                               \
    struct lanewise_row row = packed_row(&name##_info, in_##name, out);                            \
    row.user = data;                                                                               \
    name##_expand(&row, 0, CELLS);                                                                 \
    for (int i = 0; i < CELLS; i++) {                                                              \
      type want = name(in_##name[i], data);                                                        \
      CHECK(memcmp((char *)&want, (char *)&out[i], sizeof want) == 0);                             \
    }                                                                                              \
  } while (0)

int main(void)
{
  floats in_tint[CELLS], gains = {0.5f, 3, -1, 7};
  struct colour in_brighten[CELLS], in_crossed[CELLS];
  int lifts[] = {10, 100, 200};
  for (int i = 0; i < CELLS; i++) {
    in_tint[i] = gains * (float)i + 1;
    in_brighten[i] = in_crossed[i] =
        (struct colour){(uint8_t)(i * 3), (uint8_t)(i * 7), (uint8_t)i};
  }
  COMPARE(tint, floats, &gains);
  COMPARE(brighten, struct colour, lifts);
  COMPARE(crossed, struct colour, lifts);
  return 0;
}
/* { dg-final { scan-function tint_expand {vmulps.*ymm} { target { optimize && { defined __AVX2__ } } } } } */
