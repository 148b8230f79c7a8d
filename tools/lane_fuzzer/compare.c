/* Runs two builds of the same cases on the same memory, and compares what they leave there, errno
   and the floating-point exceptions. Fewer of those are fine, since GCC drops unused operations. */
#define _DEFAULT_SOURCE
#include <errno.h>
#include <fenv.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>

#include "data.h"
#include "tools/forms/forms.h"

extern const struct test_case *const widened[], *const plain[];

enum { PAGE = 65536, TRIALS = 48 };

static unsigned char *ends[2];

struct outcome {
  struct vectors vectors;
  unsigned char memory[3 * ROOM], out[2 * ROOM];
  int exceptions, error;
};

static void fill_integers(unsigned char *bytes, size_t size, unsigned wildness)
{
  static const unsigned char corners[] = {0, 0, 1, 0x7f, 0x80, 0xff, 0xff};
  for (size_t i = 0; i < size; i++)
    bytes[i] = wildness == 0   ? 1 + (below(16) == 0)
               : wildness == 1 ? corners[below(sizeof corners)]
                               : below(256);
}

/* Tame inputs raise few exceptions, so that one from a lane that is off shows. */
static float any_real(unsigned wildness)
{
  static const float corners[] = {0,      -0.0f, INFINITY, -INFINITY, NAN,   3e38f,
                                  1e-40f, -1,    0.1f,     2.5f,      -0.5f, 3e9f};
  if (wildness > 1 && below(wildness == 2 ? 16 : 3) == 0)
    return corners[below(sizeof corners / sizeof *corners)];
  return (float)(1 << 2 * below(3)) * (wildness && below(2) ? -1.0f : 1.0f);
}

static void fill_reals(unsigned char *bytes, unsigned size, unsigned wildness)
{
  for (unsigned offset = 0; offset < ROOM; offset += size) {
    float narrow = any_real(wildness);
    double wide = narrow;
    memcpy(bytes + offset, size == 4 ? (void *)&narrow : (void *)&wide, size);
  }
}

/* C leaves the bits of a NaN open. */
static void forget_nans(unsigned char *bytes, unsigned size)
{
  for (unsigned offset = 0; offset < ROOM; offset += size) {
    float narrow = 0;
    double wide = 0;
    memcpy(size == 4 ? (void *)&narrow : (void *)&wide, bytes + offset, size);
    if (isnan(narrow) || isnan(wide))
      memset(bytes + offset, 0xff, size);
  }
}

static void run(const struct test_case *test, unsigned trial, struct outcome *outcome)
{
  unsigned wildness = trial % 4, size = test->integer_size;
  struct vectors *vectors = &outcome->vectors;
  unsigned char *memory = ends[0] - sizeof outcome->memory;
  seed_forms(trial + 1);
  memset(outcome, 0, sizeof *outcome);
  fill_integers(vectors->a, ROOM, wildness);
  fill_integers(vectors->b, ROOM, wildness);
  fill_integers(vectors->r, ROOM, 2);
  fill_integers(memory, sizeof outcome->memory, wildness);
  fill_integers(ends[1] - ROOM, ROOM, wildness);
  fill_reals(vectors->f, test->float_size, wildness);
  fill_reals(vectors->g, test->float_size, wildness);
  fill_reals(vectors->e, test->float_size, 1);
  struct data data = {vectors, ends[0] - (size_t)2 * test->lanes * size, .number = below(256)};
  data.part = ends[1] - (size_t)(data.number % test->lanes) * size;
  data.q = below(2) ? memory : ends[0] - (size_t)(2 * test->lanes + 1 - below(3)) * size;
  data.one = 1;
  data.real = any_real(wildness);
  for (unsigned lane = 0; lane < MAX_LANES; lane++)
    data.flags[lane] = below(2);

  feclearexcept(FE_ALL_EXCEPT);
  errno = 0;
  test->run(&data, outcome->out);
#ifndef __NO_TRAPPING_MATH__
  outcome->exceptions =
      fetestexcept(FE_ALL_EXCEPT) & ~(strstr(test->text, "WHOLE") ? FE_INEXACT : 0);
#endif
#ifndef __NO_MATH_ERRNO__
  outcome->error = errno;
#endif
  memcpy(outcome->memory, memory, sizeof outcome->memory);
  forget_nans(vectors->f, test->float_size);
  forget_nans(vectors->e, test->float_size);
}

static bool agree(unsigned index)
{
  for (unsigned trial = 0; trial < TRIALS; trial++) {
    static struct outcome want, got;
    run(plain[index], trial, &want);
    run(widened[index], trial, &got);
    bool differs = memcmp((char *)&want, (char *)&got, offsetof(struct outcome, exceptions)) != 0;
    if (differs || got.exceptions & ~want.exceptions || got.error != want.error) {
      printf("%s, trial %u: memory %s, exceptions %#x for %#x, errno %d for %d\n",
             plain[index]->name, trial, differs ? "differs" : "agrees", got.exceptions,
             want.exceptions, got.error, want.error);
      return false;
    }
  }
  return true;
}

int main(void)
{
  for (unsigned i = 0; i < 2; i++) {
    unsigned char *pages =
        mmap(NULL, (size_t)2 * PAGE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED || mprotect(pages, PAGE, PROT_READ | PROT_WRITE) != 0)
      return 2;
    ends[i] = pages + PAGE;
  }
  bool all = true;
  for (unsigned i = 0; plain[i]; i++)
    all &= agree(i);
  return !all;
}
