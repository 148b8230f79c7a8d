/* Runs a generated program's functions and compares their results with the model's. It is built
   without the plugin. */
#define _DEFAULT_SOURCE
#include <err.h>
#include <fenv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "tools/fuzzer/exceptions.h"
#include "tools/fuzzer/inputs.h"
#include "tools/fuzzer/random.h"
#include "tools/fuzzer/runtime/prelude.h"

_Static_assert(COUNT_OF(tests[0]->trials) == TRIALS, "prelude.h must hold every trial");

/* The exit statuses, which the script `fuzz` knows. */
typedef enum { PASSED = 0, WRONG_RESULT = 1, NEW_EXCEPTION = 3 } Verdict;

static _Alignas(MAX_BYTES) u8 inputs[INPUT_SIZE];
static _Alignas(MAX_BYTES) u8 out[OUT_SIZE + MAX_BYTES];

/* Between unmapped neighbours that are wide enough for any 16-bit index. */
static u8 *map_guarded_page(void)
{
  const size_t guard = 1 << 20;
  u8 *area =
      mmap(NULL, 2 * guard + GUARDED_PAGE_SIZE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (area == MAP_FAILED || mprotect(area + guard, GUARDED_PAGE_SIZE, PROT_READ | PROT_WRITE) != 0)
    err(EXIT_FAILURE, "cannot map the guarded page");
  return area + guard;
}

/* So that a read of an unwritten part of a frame shows. */
__attribute__((noinline)) static void soil_stack(void)
{
  u8 frame[1 << 13];
  memset(frame, 0xa5, sizeof frame);
  __asm__ volatile("" : : "r"(frame) : "memory");
}

void (*const elsewhere)(void) = soil_stack;

static int hex_digit(char digit) { return digit <= '9' ? digit - '0' : digit - 'a' + 10; }

static bool results_match(const struct test *test, int trial, const u8 *page)
{
  int checked = test->out_size + MAX_BYTES;
  const char *hex = test->trials[trial].out;
  for (int at = 0; at < checked; at++) {
    int expected = OUT_FILL;
    if (*hex) {
      expected = hex_digit(hex[0]) * 16 + hex_digit(hex[1]);
      hex += 2;
    }
    if (out[at] != expected) {
      warnx("%s, trial %d: out[%d] is 0x%02x, not 0x%02x", test->name, trial, at, out[at],
            expected);
      return false;
    }
  }
  bool page_matches = hash_page(page) == test->trials[trial].page_hash;
  if (!page_matches)
    warnx("%s, trial %d: the page's contents are wrong", test->name, trial);
  return page_matches;
}

/* Fewer than the model's are fine: GCC drops operations whose results have no use. */
static bool exceptions_allowed(const struct test *test, int trial, int raised)
{
  static const struct {
    int native;
    Exceptions portable;
    const char *name;
  } flags[] = {{FE_INVALID, RAISES_INVALID, "FE_INVALID"},
               {FE_DIVBYZERO, RAISES_DIVISION_BY_ZERO, "FE_DIVBYZERO"},
               {FE_OVERFLOW, RAISES_OVERFLOW, "FE_OVERFLOW"},
               {FE_UNDERFLOW, RAISES_UNDERFLOW, "FE_UNDERFLOW"},
               {FE_INEXACT, RAISES_INEXACT, "FE_INEXACT"}};
  for (int i = 0; i < COUNT_OF(flags); i++)
    if ((raised & flags[i].native) &&
        !(test->trials[trial].allowed_exceptions & flags[i].portable)) {
      warnx("%s, trial %d: raises %s, which the model does not", test->name, trial, flags[i].name);
      return false;
    }
  return true;
}

static Verdict run_test(const struct test *test, u8 *page)
{
  Verdict verdict = PASSED;
  for (int trial = 0; trial < TRIALS; trial++) {
    memset(out, OUT_FILL, test->out_size + MAX_BYTES);
    fill_page(page, inputs, (Element)test->page_element);
    feclearexcept(FE_ALL_EXCEPT);
    soil_stack();
    test->run(inputs + (size_t)trial * MAX_BYTES, out, page);
    int raised = fetestexcept(FE_ALL_EXCEPT);
    if (!results_match(test, trial, page))
      return WRONG_RESULT;
    if (verdict == PASSED && !exceptions_allowed(test, trial, raised))
      verdict = NEW_EXCEPTION;
  }
  return verdict;
}

/* Goes on after a failure, so that one of GCC's own does not hide a later one. */
int main(void)
{
  u8 *page = map_guarded_page();
  fill_inputs(inputs, input_seed, __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__);
  Verdict worst = PASSED;
  for (const struct test *const *test = tests; *test; test++) {
    Verdict verdict = run_test(*test, page);
    if (verdict != PASSED && worst != WRONG_RESULT)
      worst = verdict;
  }
  return (int)worst;
}
