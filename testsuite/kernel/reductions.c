/* Reductions, RenderScript's names, a const user pointer and the serial launch. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-options "-Wall -Wextra -Wshadow" } */
/* { dg-additional-options "-fopenmp" { target openmp } } */
#include "check.h"

#ifdef _OPENMP
#include <omp.h>
#endif

enum { WIDTH = 517, HEIGHT = 161, CELLS = WIDTH * HEIGHT };
static float values[CELLS], results[CELLS];

KERNEL static float product(float a, float b) { return a * b; }
static float add(float a, float b) { return a + b; }
LANEWISE_REDUCTION(dot, product, add, 0.0f);

struct least {
  float value;
  uint32_t place;
};
KERNEL static struct least placed(float a, uint32_t x, uint32_t y)
{
  struct least cell = {a, y * WIDTH + x};
  return cell;
}
static struct least lesser(struct least a, struct least b) { return b.value < a.value ? b : a; }
#ifdef __clang__
#define NO_CELL                                                                                    \
  (struct least) { 1e9f, 0 }
#else
#define NO_CELL                                                                                    \
  {                                                                                                \
    1e9f, 0                                                                                        \
  }
#endif
LANEWISE_REDUCTION(minimum, placed, lesser, NO_CELL);
LANEWISE_REDUCTION(minimum_again, placed, lesser, (struct least){1e9f, 0});

KERNEL static size_t column(size_t x) { return x; }
static size_t add_sizes(size_t a, size_t b) { return a + b; }
LANEWISE_REDUCTION(columns, column, add_sizes, 0);
LANEWISE_EXPAND_STATIC(column);

KERNEL static void scale(const float *v_in, float *v_out, const float *usrData)
{
  *v_out = *v_in * *usrData;
}
LANEWISE_EXPAND_STATIC(scale);

KERNEL static float next(size_t *user) { return (float)(*user)++; }
LANEWISE_EXPAND_STATIC(next);

static void reduce(const struct lanewise_buffer *in)
{
  float sum = -1, again = -1;
  double exact = 0;
  for (int i = 0; i < CELLS; i++)
    exact += values[i] * values[i];
  CHECK(lanewise_launch_reduction(&dot_reduction, in, 2, &sum, sizeof sum, NULL, NULL) ==
        LANEWISE_OK);
  CHECK(sum > exact * 0.99999 && sum < exact * 1.00001);
#ifdef _OPENMP
  omp_set_num_threads(3);
#endif
  lanewise_launch_reduction(&dot_reduction, in, 2, &again, sizeof again, NULL, NULL);
  CHECK(sum == again);

  struct least least = {0, 0};
  lanewise_launch_reduction(&minimum_reduction, in, 1, &least, sizeof least, NULL, NULL);
  CHECK(least.value == -5 && least.place == 20011);
  struct lanewise_range empty = lanewise_range_1d(WIDTH, WIDTH + 9);
  lanewise_launch_reduction(&minimum_again_reduction, in, 1, &least, sizeof least, NULL, &empty);
  CHECK(least.value == 1e9f);

  size_t total = 0;
  struct lanewise_range box = lanewise_range_3d(3, 1003, 2, 9, 5, 8);
  lanewise_launch_reduction(&columns_reduction, NULL, 0, &total, sizeof total, NULL, &box);
  CHECK(total == (size_t)21 * 500 * 1005);

  CHECK(lanewise_launch_reduction(&dot_reduction, in, 2, &exact, sizeof exact, NULL, NULL) ==
        LANEWISE_ERROR_CELL_SIZE);
  CHECK(lanewise_launch_reduction(&dot_reduction, in, 1, &sum, sizeof sum, NULL, NULL) ==
        LANEWISE_ERROR_INPUT_COUNT);
  CHECK(lanewise_launch_reduction(&dot_reduction, in, 2, NULL, sizeof sum, NULL, NULL) ==
        LANEWISE_ERROR_OUTPUT_COUNT);
  CHECK(lanewise_launch_reduction(&columns_reduction, NULL, 0, &total, sizeof total, NULL, NULL) ==
        LANEWISE_ERROR_NO_RANGE);
  CHECK(sum == again);
}

int main(void)
{
  for (int i = 0; i < CELLS; i++)
    values[i] = i == 20011 ? -5 : (float)(i % 97) / 7;
  struct lanewise_buffer in[] = {lanewise_buffer_2d(values, sizeof(float), WIDTH, HEIGHT),
                                 lanewise_buffer_2d(values, sizeof(float), WIDTH, HEIGHT)};
  struct lanewise_buffer out = lanewise_buffer_2d(results, sizeof(float), WIDTH, HEIGHT);
#ifdef _OPENMP
  omp_set_num_threads(1);
#endif
  reduce(in);

  static const float factor = 2;
  CHECK(lanewise_launch(&scale_info, in, 1, &out, &factor, NULL) == LANEWISE_OK);
  CHECK(results[20011] == -10);

  size_t count = 0;
  CHECK(lanewise_launch_serial(&next_info, NULL, 0, &out, &count, NULL) == LANEWISE_OK);
  for (int i = 0; i < CELLS; i++)
    CHECK(results[i] == (float)i);
  return 0;
}
