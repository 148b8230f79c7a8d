/* Times each expanded kernel against its plain loop, then a launch on one and on two threads.
   Samples are short and alternate, and the fastest of each side counts. */
#include <omp.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "../bench.h"
#include "cells.h"

enum { WIDTH = 2048, CALLS = 16, SAMPLES = 1500, IMAGE_ROWS = 256, FLOATS = 3 * WIDTH + 80 };

typedef void row_function(const struct lanewise_row *row, size_t x1, size_t x2);

static _Alignas(64) float inputs[3][FLOATS], output[FLOATS];
static struct settings settings = {
    inputs[0], inputs[1], inputs[2], 0.25f, {{101, 197, 48}, {89, 176, 43}, {70, 137, -34}}};

static double least(double a, double b) { return a < b ? a : b; }

static uint64_t result_of(row_function *function, const struct lanewise_row *row)
{
  for (size_t i = 0; i < FLOATS; i++)
    output[i] = inputs[2][i];
  function(row, 0, WIDTH);
  return hash_bytes(output, sizeof output);
}

static double nanoseconds(row_function *function, const struct lanewise_row *row)
{
  double start = omp_get_wtime();
  for (int call = 0; call < CALLS; call++)
    function(row, 0, WIDTH);
  return (omp_get_wtime() - start) * 1e9 / CALLS;
}

static bool compare(const char *name, const struct lanewise_info *kernel, row_function *plain)
{
  struct lanewise_row row = {
      .out = output, .out_step = kernel->out_size, .user = &settings, .y = 7};
  for (size_t i = 0; i < kernel->inputs; i++) {
    row.in[i] = kernel == &rotate_info ? output : inputs[i];
    row.in_step[i] = kernel->in_size[i];
  }
  bool same = result_of(plain, &row) == result_of(kernel->expand, &row);
  double by_hand = 1e18, expanded = 1e18;
  for (int sample = 0; sample < SAMPLES; sample++) {
    by_hand = least(by_hand, nanoseconds(plain, &row));
    expanded = least(expanded, nanoseconds(kernel->expand, &row));
  }
  printf("  %-10s %12.0f %14.0f %8.2f%s\n", name, by_hand, expanded, expanded / by_hand,
         same ? "" : "  RESULTS DIFFER");
  return same;
}

static bool compare_threads(void)
{
  static uint32_t images[2][IMAGE_ROWS][WIDTH];
  double best[2] = {1e18, 1e18};
  for (int sample = 0; sample < SAMPLES / 2; sample++) {
    int side = sample / 25 % 2;
    struct lanewise_buffer image =
        lanewise_buffer_2d(images[side], sizeof(uint32_t), WIDTH, IMAGE_ROWS);
    omp_set_num_threads(side + 1);
    double start = omp_get_wtime();
    if (lanewise_launch(&scramble_info, NULL, 0, &image, NULL, NULL) != LANEWISE_OK)
      return false;
    best[side] = least(best[side], omp_get_wtime() - start);
  }
  bool same = memcmp(images[0], images[1], sizeof images[0]) == 0;
  printf("  scramble, %d x %d: %.0f us on one thread, %.0f us on two: %.2f times as fast%s\n",
         WIDTH, IMAGE_ROWS, best[0] * 1e6, best[1] * 1e6, best[0] / best[1],
         same ? "" : "  RESULTS DIFFER");
  return same;
}

/* Small whole numbers add up exactly in any order. */
static bool compare_sums(void)
{
  enum { CELLS = 1000000 };
  static float cells[CELLS];
  for (size_t i = 0; i < CELLS; i++)
    cells[i] = (float)(i % 7);
  double best[2] = {1e18, 1e18};
  float totals[2] = {0, 0};
  for (int sample = 0; sample < 200; sample++) {
    double start = omp_get_wtime();
    totals[sample % 2] = (sample % 2 ? sum_reduced : sum_plain)(cells, CELLS);
    best[sample % 2] = least(best[sample % 2], omp_get_wtime() - start);
  }
  printf("  sum of a million floats: %.0f us as a loop, %.0f us reduced: %.2f times as fast%s\n",
         best[0] * 1e6, best[1] * 1e6, best[0] / best[1],
         totals[0] == totals[1] ? "" : "  RESULTS DIFFER");
  return totals[0] == totals[1];
}

int main(void)
{
#ifdef LEVEL
  if (!__builtin_cpu_supports(LEVEL)) {
    puts("  this CPU cannot run them");
    return EXIT_SUCCESS;
  }
#endif
  uint32_t seed = 1;
  for (size_t i = 0; i < 3; i++)
    for (size_t j = 0; j < FLOATS; j++)
      inputs[i][j] = rndf(&seed);

  bool same = true;
  printf("  %-10s %12s %14s %8s\n", "kernel", "-O3 loop, ns", "expanded, ns", "ratio");
#define COMPARE(name) same &= compare(#name, &name##_info, name##_plain);
  EACH_KERNEL(COMPARE)
  same &= compare_sums();
  same &= compare_threads();
  return same ? EXIT_SUCCESS : EXIT_FAILURE;
}
