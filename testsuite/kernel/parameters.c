/* What each kind of parameter receives, and what NAME_info says. */
/* { dg-do run } */
/* { dg-options "-Wall -Wextra -g" } */
#include "check.h"
#include <stdbool.h>

enum { N = 37 };

/* Expanded, and its description read, before the kernel is so much as declared. */
LANEWISE_EXPAND(eight);
static size_t inputs_of_eight(void) { return eight_info.inputs; }

typedef struct {
  char tag;
  double weight;
} padded;
enum colour { RED, GREEN = 5 };

KERNEL static double eight(signed char a, const unsigned short b, size_t y, float c, bool d,
                           padded e, uint32_t z, enum colour f, long double g, int64_t h, size_t x)
{
  return (double)(a + b + c + d + e.tag * e.weight + (int)f + g + h + x * 100 + y * 1000 +
                  z * 10000.0);
}

static void test_eight(void)
{
  signed char a[N];
  unsigned short b = 60000;
  float c = 0.5f;
  bool d = true;
  padded e = {3, 0.25};
  enum colour f = GREEN;
  long double g = 7;
  int64_t h = -(1LL << 40);
  double out[N + 1] = {0};
  for (int i = 0; i < N; i++)
    a[i] = (signed char)-i;
  struct lanewise_row row = {{a, &b, &c, &d, &e, &f, &g, &h}, {1}, out, sizeof *out, NULL, 2, 3};
  eight_expand(&row, 5, 5 + N);
  for (int i = 0; i < N; i++)
    CHECK(out[i] == -i + 60000 + 0.5 + 1 + 0.75 + 5 + 7 - 0x1p40 + (5 + i) * 100 + 32000);
  CHECK(out[N] == 0);

  const size_t sizes[] = {1, 2, 4, 1, sizeof e, sizeof f, sizeof g, 8};
  CHECK(inputs_of_eight() == 8 && memcmp(eight_info.in_size, sizes, sizeof sizes) == 0);
  CHECK(eight_info.expand == eight_expand && eight_info.outputs == 1 && eight_info.out_size == 8);
}

static size_t calls, last_x;

/* The attribute on a declaration holds for the definition, whose names count. */
KERNEL static void count(size_t other_name);
LANEWISE_EXPAND_STATIC(count);
static void count(size_t x)
{
  calls++;
  last_x = x;
}

KERNEL static void tick(void) { calls++; }
LANEWISE_EXPAND_STATIC(tick);

static void test_no_cells(void)
{
  struct lanewise_row row = packed_row(&count_info, NULL, NULL);
  count_expand(NULL, 4, 4);
  count_expand(NULL, 9, 2);
  CHECK(calls == 0);
  count_expand(&row, SIZE_MAX - 3, SIZE_MAX);
  CHECK(calls == 3 && last_x == SIZE_MAX - 1);
  tick_expand(&row, 1, 8);
  CHECK(calls == 10 && tick_info.inputs == 0 && tick_info.outputs == 0);
}

static int history[N + 1];

/* Each result becomes the next cell's input, through a global. */
KERNEL static int chain(int in, size_t x) { return history[x + 1] = in + 2; }
LANEWISE_EXPAND_STATIC(chain);

static void test_globals(void)
{
  int out[N];
  run_packed(&chain_info, history, out, N);
  for (int i = 0; i < N; i++)
    CHECK(out[i] == 2 * i + 2);
}

KERNEL static void sum(int16_t a, long *user) { *user += a; }
LANEWISE_EXPAND_STATIC(sum);
KERNEL static void put(int16_t a, int *out) { *out = -a; }
LANEWISE_EXPAND_STATIC(put);
KERNEL static int optional(const int *user) { return user ? *user : 6; }
LANEWISE_EXPAND_STATIC(optional);

static void test_user(void)
{
  int16_t in[N];
  int out[N];
  long total = 0;
  for (int i = 0; i < N; i++)
    in[i] = (int16_t)i;
  struct lanewise_row row = packed_row(&sum_info, in, NULL);
  row.user = &total;
  sum_expand(&row, 0, N);
  CHECK(total == N * (N - 1) / 2 && sum_info.outputs == 0);
  run_packed(&put_info, in, out, N);
  CHECK(out[N - 1] == 1 - N && put_info.outputs == 1 && put_info.out_size == sizeof(int));
  run_packed(&optional_info, NULL, out, N);
  CHECK(out[0] == 6 && out[N - 1] == 6);
}

KERNEL static void copy(const void *in, void *out, const struct lanewise_row *row)
{
  memcpy(out, in, row->out_step);
}
LANEWISE_EXPAND_STATIC(copy);

/* Its changes to the row must not reach the loop. */
KERNEL static size_t meddle(struct lanewise_row *row, size_t y)
{
  row->out = NULL;
  row->out_step = 0;
  return y + row->y++;
}
LANEWISE_EXPAND_STATIC(meddle);

static void test_row(void)
{
  char text[7] = "";
  struct lanewise_row row = {{"ab-cd-ef"}, {3}, text, 2, NULL, 0, 0};
  copy_expand(&row, 0, 3);
  CHECK(strcmp(text, "abcdef") == 0);
  CHECK(copy_info.inputs == 1 && copy_info.in_size[0] == 0);
  CHECK(copy_info.outputs == 1 && copy_info.out_size == 0);

  size_t out[N];
  run_packed(&meddle_info, NULL, out, N);
  for (size_t i = 0; i < N; i++)
    CHECK(out[i] == i);
}

#define ALIAS_OF_NAME spell
KERNEL static const char *spell(uint32_t x) { return x % 2 ? "odd" : "even"; }
LANEWISE_EXPAND_STATIC(ALIAS_OF_NAME);

KERNEL static __complex__ float square(__complex__ float c) { return c * c; }
LANEWISE_EXPAND_STATIC(square);

static void test_other_results(void)
{
  const char *words[2];
  run_packed(&spell_info, NULL, words, 2);
  CHECK(strcmp(words[0], "even") == 0 && strcmp(words[1], "odd") == 0);
  float parts[4] = {1, 2, 3, 0};
  run_packed(&square_info, parts, parts, 2);
  CHECK(parts[0] == -3 && parts[1] == 4 && parts[2] == 9 && parts[3] == 0);
}

int main(void)
{
  test_eight();
  test_no_cells();
  test_globals();
  test_user();
  test_row();
  test_other_results();
  return 0;
}
