/* Runs two builds of the same cases on the same memory, and compares what they leave there, the
   floating-point exceptions and errno.

   Fewer exceptions are fine, since GCC drops unused operations. It also adds a few to scalar code,
   and drops calls that set errno. So the optimized build may do as it does when run cell by cell.
 */
#define _DEFAULT_SOURCE
#include <errno.h>
#include <fenv.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>

#include "data.h"

extern const struct test_case widened[], plain[];

enum { PAGE = 65536, MAX_WIDTH = 150, ROOM = 16 * MAX_WIDTH + 64, TRIALS = 48 };
enum area { FIRST, SECOND, OUT, WORDS, PADDED, TABLE, PART, TRIPLES, AREAS };

static char *ends[AREAS];
static uint64_t state;

static unsigned next(void)
{
  state = state * 6364136223846793005u + 1442695040888963407u;
  return (unsigned)(state >> 32);
}

/* Tame rows raise few exceptions, so that one from a lane that is off shows. */
static float any_real(unsigned wildness)
{
  static const float corners[] = {0,     -0.0f,  INFINITY, -INFINITY, NAN,
                                  3e38f, 1e-40f, -1,       0.1f,      3e9f};
  if (wildness > 1 && next() % (wildness == 2 ? 32 : 3) == 0)
    return corners[next() % (sizeof corners / sizeof *corners)];
  return (float)(1 << next() % 4) * (wildness && next() % 2 ? -1.0f : 1.0f);
}

static void *last(enum area area, size_t bytes) { return ends[area] - bytes; }

static void fill(struct data *data, unsigned wildness)
{
  for (enum area area = FIRST; area < AREAS; area++)
    for (unsigned *word = last(area, ROOM); (char *)word < ends[area]; word++)
      *word = wildness ? next() : next() & 0x0f0f;
  for (float *real = last(SECOND, ROOM); (char *)real < ends[SECOND]; real++)
    *real = any_real(wildness);
  for (unsigned i = 0; i < 64; i++) {
    data->small[i] = data->bytes[i % 24] = (uint8_t)next();
    data->few[i % 8] = data->vector[i % 4] = next();
    data->reals[i] = any_real(wildness);
  }
  data->number = next() % 9;
  data->mode = next() % 2 ? MODE_ON : MODE_OFF;
  data->real = any_real(wildness);
  data->huge = wildness ? 3e38f : 4;
}

struct outcome {
  char memory[2][ROOM];
  int exceptions, error;
};

static void run_by_cells(const struct lanewise_info *info, struct lanewise_row row, size_t x1,
                         size_t x2)
{
  for (size_t x = x1; x < x2; x++) {
    info->expand(&row, x, x + 1);
    for (unsigned i = 0; i < 2; i++)
      row.in[i] = (const char *)row.in[i] + row.in_step[i];
    row.out = (char *)row.out + row.out_step;
  }
}

static void run(const struct lanewise_info *info, unsigned trial, bool by_cells,
                struct outcome *outcome)
{
  static const size_t widths[] = {1, 3, 4, 17, 32, 64, 67, MAX_WIDTH};
  static const size_t starts[] = {0, 0, 5, 1000, 0x7fffffe0, 0xffffff00};
  static struct data data;
  state = trial;
  fill(&data, trial % 4);
  size_t width = widths[next() % 8], present = next() % (width + 1);
  data.width = (int)width;
  data.start = starts[next() % 6];
  data.limit = data.start + present;
  data.words = last(WORDS, 4 * width);
  data.padded = last(PADDED, 4 * (width + 3));
  data.table = last(TABLE, 64 * sizeof *data.table);
  data.part = (const unsigned *)last(PART, 4 * present) - data.start;
  data.triples = last(TRIPLES, width * sizeof *data.triples);
  data.written = data.table;
  struct lanewise_row row = {.in = {last(FIRST, width * info->in_size[0]), last(SECOND, 4 * width)},
                             .in_step = {info->in_size[0], 4},
                             .out = last(OUT, width * info->out_size),
                             .out_step = info->out_size,
                             .user = &data};
  unsigned overlap = info->inputs ? next() % 8 : 7;
  if (overlap < 2)
    row.out = last(FIRST, (width + (overlap ? next() % 3 : 0)) * info->out_size);
  if (overlap == 1)
    row.in[0] = last(FIRST, (width + next() % 3) * info->in_size[0]);
  if (overlap == 2)
    data.written = last(OUT, 4 * (3 + next() % width));
  if (overlap == 3)
    data.words = last(OUT, 4 * (width + next() % 3));

  feclearexcept(FE_ALL_EXCEPT);
  errno = 0;
  if (by_cells)
    run_by_cells(info, row, data.start, data.start + width);
  else
    info->expand(&row, data.start, data.start + width);
  outcome->exceptions = fetestexcept(FE_ALL_EXCEPT);
#ifdef __NO_TRAPPING_MATH__
  outcome->exceptions = 0;
#endif
  outcome->error = errno;
  memcpy(outcome->memory[0], last(FIRST, ROOM), ROOM);
  memcpy(outcome->memory[1], last(OUT, ROOM), ROOM);
}

static bool agree(unsigned index)
{
  for (unsigned trial = 0; trial < TRIALS; trial++) {
    struct outcome want, got, scalar;
    run(plain[index].info, trial, false, &want);
    run(widened[index].info, trial, false, &got);
    if ((got.exceptions & ~want.exceptions) || got.error != want.error) {
      run(widened[index].info, trial, true, &scalar);
      want.exceptions |= scalar.exceptions;
      want.error = scalar.error;
    }
    want.exceptions &= got.exceptions;
    if (memcmp(&want, &got, sizeof want) != 0) {
      printf("%s, trial %u: memory %s, exceptions %#x for %#x, errno %d for %d\n",
             plain[index].name, trial,
             memcmp(want.memory, got.memory, sizeof want.memory) ? "differs" : "agrees",
             got.exceptions, want.exceptions, got.error, want.error);
      return false;
    }
  }
  return true;
}

int main(void)
{
  for (enum area area = FIRST; area < AREAS; area++) {
    char *pages = mmap(NULL, (size_t)2 * PAGE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED || mprotect(pages, PAGE, PROT_READ | PROT_WRITE) != 0)
      return 2;
    ends[area] = pages + PAGE;
  }
  bool all = true;
  for (unsigned i = 0; plain[i].info; i++)
    all &= agree(i);
  return !all;
}
