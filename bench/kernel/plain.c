/* The loops that one would write by hand, with typed pointers. Built by stock GCC at -O3. */
#include "cells.h"

/* `cell` sets out[i] from a[i], b[i], c[i], x, y and user. */
#define PLAIN(name, Out, A, B, C, cell)                                                            \
  void name##_plain(const struct lanewise_row *row, size_t x1, size_t x2)                          \
  {                                                                                                \
    __typeof__(Out) *out = row->out;                                                               \
    __attribute__((unused)) const A *a = row->in[0];                                               \
    __attribute__((unused)) const B *b = row->in[1];                                               \
    __attribute__((unused)) const C *c = row->in[2];                                               \
    __attribute__((unused)) const struct settings *user = row->user;                               \
    __attribute__((unused)) size_t y = row->y;                                                     \
    for (size_t i = 0, x = x1; x < x2; i++, x++)                                                   \
      (cell);                                                                                      \
  }

PLAIN(saxpy, float, float, float, void, out[i] = saxpy(a[i], b[i], user))
PLAIN(mix, float, float, int16_t, void, out[i] = mix(a[i], b[i], x, y))
PLAIN(blend, uint8_t, uint8_t, uint8_t, uint8_t, out[i] = blend(a[i], b[i], c[i]))
PLAIN(recolour, pixel, pixel, void, void, out[i] = recolour(a[i], user))
PLAIN(rotate, pixel, void, void, void, out[i] = rotate(out[i]))
PLAIN(norm, float, point, void, void, norm(&a[i], &out[i]))
PLAIN(blur, float, void, void, void, out[i] = blur(x, user))
PLAIN(scramble, uint32_t, void, void, void, out[i] = scramble((uint32_t)x, (uint32_t)y))

float sum_plain(const float *cells, size_t count)
{
  float total = 0;
  for (size_t i = 0; i < count; i++)
    total += cells[i];
  return total;
}
