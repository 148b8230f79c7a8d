/* The kernels that are timed. expanded.c expands them, and plain.c calls them in loops. */
#ifndef CELLS_H
#define CELLS_H
#include <lanewise.h>

#ifdef __LANEWISE__
#define KERNEL __attribute__((lanewise_kernel)) static inline
#else
#define KERNEL static inline
#endif

typedef struct {
  uint8_t r, g, b, a;
} pixel;

typedef struct {
  float x, y, z;
} point;

/* Each kernel's user data. */
struct settings {
  const float *above, *here, *below;
  float gain;
  int16_t matrix[3][3];
};

KERNEL float saxpy(float a, float b, const struct settings *user) { return a * user->gain + b; }

KERNEL float mix(float a, int16_t b, size_t x, size_t y)
{
  return a * 2 + (float)b + (float)(int)x + (float)(int)y;
}

KERNEL uint8_t blend(uint8_t a, uint8_t b, uint8_t alpha)
{
  return (uint8_t)((a * alpha + b * (255 - alpha) + 128) >> 8);
}

static inline uint8_t weigh(pixel p, const int16_t *weights)
{
  int sum = (p.r * weights[0] + p.g * weights[1] + p.b * weights[2]) >> 8;
  return (uint8_t)(sum < 0 ? 0 : sum > 255 ? 255 : sum);
}

KERNEL pixel recolour(pixel p, const struct settings *user)
{
  return (pixel){weigh(p, user->matrix[0]), weigh(p, user->matrix[1]), weigh(p, user->matrix[2]),
                 p.a};
}

/* Its fourth run restores the pixel, so it can be timed in place. */
KERNEL pixel rotate(pixel p) { return (pixel){p.g, p.b, p.a, p.r}; }

KERNEL void norm(const point *in, float *out)
{
  *out = in->x * in->x + in->y * in->y + in->z * in->z;
}

KERNEL float blur(size_t x, const struct settings *user)
{
  float sum = 0;
  for (size_t dx = 0; dx < 3; dx++)
    sum += user->above[x + dx] + user->here[x + dx] + user->below[x + dx];
  return sum * user->gain;
}

KERNEL uint32_t scramble(uint32_t x, uint32_t y)
{
  uint32_t state = x ^ y << 16;
  for (int round = 0; round < 12; round++)
    state = (state ^ state >> 15) * 0x2c1b3c6du + x;
  return state;
}

#define EACH_KERNEL(DO)                                                                            \
  DO(saxpy) DO(mix) DO(blend) DO(recolour) DO(rotate) DO(norm) DO(blur) DO(scramble)
#define DECLARE(name)                                                                              \
  LANEWISE_DECLARE(name);                                                                          \
  void name##_plain(const struct lanewise_row *row, size_t x1, size_t x2);
EACH_KERNEL(DECLARE)

float sum_reduced(const float *cells, size_t count);
float sum_plain(const float *cells, size_t count);
#endif
