/* The launcher: shapes, ranges and errors. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-options "-Wall -Wextra" } */
#include "check.h"

KERNEL static uint32_t label(uint8_t a, uint32_t b, uint32_t x, uint32_t y, uint32_t z)
{
  return a + b + x * 7 + y * 100003 + z * 50000017;
}
LANEWISE_EXPAND_STATIC(label);

KERNEL static void visit(size_t x, size_t y, size_t *user) { *user += x + 100 * y; }
LANEWISE_EXPAND_STATIC(visit);

KERNEL static void clear_byte(void *out) { *(char *)out = 0; }
LANEWISE_EXPAND_STATIC(clear_byte);

static int within(const struct lanewise_range *range, int axis, size_t at)
{
  return !range || (range->begin[axis] <= at && at < range->end[axis]);
}

/* Input 0 is upside down, and input 1 is the output itself, whose rows are padded. */
static void test_shape(size_t width, size_t height, size_t depth,
                       const struct lanewise_range *range)
{
  size_t pitch = width + 3, count = pitch * height * depth;
  uint8_t *bytes = (uint8_t *)malloc(count);
  uint32_t *cells = (uint32_t *)malloc(count * sizeof *cells);
  for (size_t i = 0; i < count; i++) {
    bytes[i] = (uint8_t)(i * 11);
    cells[i] = (uint32_t)i;
  }
  struct lanewise_buffer out = lanewise_buffer_3d(cells, sizeof *cells, pitch, height, depth);
  out.size[0] = width;
  struct lanewise_buffer in[] = {
      lanewise_buffer_3d(bytes + width * (height - 1), 1, width, height, depth), out};
  in[0].stride[1] *= -1;

  CHECK(lanewise_launch(&label_info, in, 2, &out, NULL, range) == LANEWISE_OK);
  for (size_t i = 0; i < count; i++) {
    size_t x = i % pitch, y = i / pitch % height, z = i / pitch / height;
    uint32_t wanted = (uint32_t)i;
    if (x < width && within(range, 0, x) && within(range, 1, y) && within(range, 2, z))
      wanted = label(bytes[(z * height + height - 1 - y) * width + x], wanted, (uint32_t)x,
                     (uint32_t)y, (uint32_t)z);
    CHECK(cells[i] == wanted);
  }
  free(bytes);
  free(cells);
}

static void test_shapes(void)
{
  const size_t shapes[][3] = {{1, 1, 1},    {33, 1, 1},   {70001, 1, 1}, {4096, 5, 1},
                              {9000, 3, 2}, {301, 77, 1}, {5, 31, 173}};
  const struct lanewise_range ranges[] = {lanewise_range_1d(3, 60000),
                                          lanewise_range_2d(1, 299, 2, SIZE_MAX),
                                          lanewise_range_3d(1, SIZE_MAX, 1, 30, 1, 170),
                                          lanewise_range_1d(9, 9),
                                          lanewise_range_2d(0, 9, 5, 2),
                                          lanewise_range_1d(80000, 90000)};
  for (size_t s = 0; s < sizeof shapes / sizeof *shapes; s++) {
    test_shape(shapes[s][0], shapes[s][1], shapes[s][2], NULL);
    for (size_t r = 0; r < sizeof ranges / sizeof *ranges; r++)
      test_shape(shapes[s][0], shapes[s][1], shapes[s][2], &ranges[r]);
  }
}

static void test_without_cell_types(void)
{
  size_t total = 0;
  struct lanewise_range range = lanewise_range_2d(1, 3, 4, 6);
  CHECK(lanewise_launch(&visit_info, NULL, 0, NULL, &total, &range) == LANEWISE_OK);
  CHECK(total == 1806);
  CHECK(lanewise_launch(&visit_info, NULL, 0, NULL, &total, NULL) == LANEWISE_ERROR_NO_RANGE);

  char text[] = "abcdef";
  struct lanewise_buffer out = lanewise_buffer_1d(text, 3, 2),
                         none = lanewise_buffer_1d(NULL, 3, 0);
  CHECK(lanewise_launch(&visit_info, NULL, 0, &out, &total, NULL) == LANEWISE_ERROR_OUTPUT_COUNT);
  CHECK(lanewise_launch(&clear_byte_info, NULL, 0, &out, NULL, NULL) == LANEWISE_OK);
  CHECK(memcmp(text, "\0bc\0ef", 6) == 0);
  CHECK(lanewise_launch(&clear_byte_info, NULL, 0, &none, NULL, NULL) == LANEWISE_OK);
}

KERNEL static void scribble(size_t y, size_t z, const int *user, struct lanewise_row *row, int *out)
{
  *out = *user + (int)(y + 10 * z);
  memset(row, 0, sizeof *row);
  row->y = 1;
}
LANEWISE_EXPAND_STATIC(scribble);

static void test_kernel_that_changes_the_row(void)
{
  int cells[2][3][2] = {{{0}}}, base = 100;
  struct lanewise_buffer out = lanewise_buffer_3d(cells, sizeof(int), 2, 3, 2);
  CHECK(lanewise_launch(&scribble_info, NULL, 0, &out, &base, NULL) == LANEWISE_OK);
  for (int i = 0; i < 12; i++)
    CHECK(cells[i / 6][i / 2 % 3][i % 2] == 100 + i / 2 % 3 + 10 * (i / 6));
}

/* The number of rows would wrap around to 1. */
static void test_too_many_cells(void)
{
  size_t total = 0;
  struct lanewise_range range = lanewise_range_3d(1, 3, 0, SIZE_MAX, 0, SIZE_MAX);
  enum lanewise_status status = lanewise_launch(&visit_info, NULL, 0, NULL, &total, &range);
  CHECK(status == LANEWISE_ERROR_TOO_MANY_CELLS && total == 0);
  CHECK(strstr(lanewise_strerror(status), "2^64"));
}

static void test_errors(void)
{
  const uint8_t bytes[12] = {1};
  uint32_t cells[12] = {0};
  const struct lanewise_buffer a = lanewise_buffer_2d(bytes, 1, 4, 3),
                               b = lanewise_buffer_2d(cells, 4, 4, 3);
  const struct {
    struct lanewise_buffer in[2], out;
    size_t inputs;
    enum lanewise_status status;
    const char *message;
  } cases[] = {
      {{a, b}, b, 1, LANEWISE_ERROR_INPUT_COUNT, "number of input"},
      {{b, b}, b, 2, LANEWISE_ERROR_CELL_SIZE, "cell size"},
      {{a, b}, a, 2, LANEWISE_ERROR_CELL_SIZE, "cell size"},
      {{a, lanewise_buffer_2d(cells, 4, 3, 4)}, b, 2, LANEWISE_ERROR_DIMENSIONS, "differ"},
      {{a, b}, lanewise_buffer_1d(cells, 4, 4), 2, LANEWISE_ERROR_DIMENSIONS, "differ"},
      {{a, b}, lanewise_buffer_3d(cells, 4, 4, 3, 2), 2, LANEWISE_ERROR_DIMENSIONS, "differ"},
      {{a, lanewise_buffer_2d(NULL, 4, 4, 3)}, b, 2, LANEWISE_ERROR_NULL_DATA, "null"},
  };
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    CHECK(lanewise_launch(&label_info, cases[i].in, cases[i].inputs, &cases[i].out, NULL, NULL) ==
          cases[i].status);
    CHECK(strstr(lanewise_strerror(cases[i].status), cases[i].message));
  }
  CHECK(lanewise_launch(&label_info, cases[0].in, 2, NULL, NULL, NULL) ==
        LANEWISE_ERROR_OUTPUT_COUNT);
  CHECK(lanewise_launch(&label_info, NULL, 2, &b, NULL, NULL) == LANEWISE_ERROR_INPUT_COUNT);
  for (size_t i = 0; i < 12; i++)
    CHECK(cells[i] == 0);
}

#ifdef _OPENMP
#include <omp.h>

KERNEL static int team_size(void) { return omp_get_num_threads(); }
LANEWISE_EXPAND_STATIC(team_size);

static int threads_for(size_t width, size_t height)
{
  static int cells[4 * LANEWISE_TASK_CELLS];
  struct lanewise_buffer out = lanewise_buffer_2d(cells, sizeof(int), width, height);
  omp_set_num_threads(3);
  CHECK(lanewise_launch(&team_size_info, NULL, 0, &out, NULL, NULL) == LANEWISE_OK);
  return cells[0];
}
#endif

int main(void)
{
#ifdef _OPENMP
  CHECK(threads_for(100, 100) == 1 && threads_for(128, 128) == 3 && threads_for(16384, 1) == 3);
#endif
  test_shapes();
  test_without_cell_types();
  test_kernel_that_changes_the_row();
  test_too_many_cells();
  test_errors();
  return 0;
}
