/* A loop that is split at its mask does what the scalar model does, also where its counter wraps.
   The last element that it may touch lies against an unmapped page. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-options "-fwrapv" } */
#include <stdio.h>
#include <string.h>

#include "inputs/guarded.h"

enum { ITERATIONS = 6, ELEMENTS = 8 * ITERATIONS };
static int *page_end;

#define LOOP(NAME, T, HEADER, MASK)                                                                \
  __attribute__((noipa)) static int NAME(int *p, T start, T n)                                     \
  {                                                                                                \
    int done = 0;                                                                                  \
    for (HEADER) {                                                                                 \
      __auto_type live = MASK;                                                                     \
      __builtin_masked_store(live, __builtin_masked_load(live, p + done) + done + 1, p + done);    \
      if ((done += 8) == ELEMENTS)                                                                 \
        break;                                                                                     \
    }                                                                                              \
    return done;                                                                                   \
  }                                                                                                \
  __attribute__((optimize("O0"))) static int model_##NAME(int *p, T start, T n)                    \
  {                                                                                                \
    int done = 0;                                                                                  \
    for (HEADER) {                                                                                 \
      __auto_type live = MASK;                                                                     \
      for (int lane = 0; lane < 8; lane++)                                                         \
        p[done + lane] += live[lane] ? done + 1 : 0;                                               \
      if ((done += 8) == ELEMENTS)                                                                 \
        break;                                                                                     \
    }                                                                                              \
    return done;                                                                                   \
  }                                                                                                \
  static int agrees_##NAME(uint64_t start, uint64_t n)                                             \
  {                                                                                                \
    int expected[ELEMENTS] = {0}, done = model_##NAME(expected, start, n), length = ELEMENTS;      \
    while (length > 0 && !expected[length - 1])                                                    \
      length--;                                                                                    \
    int *p = memset(page_end - length, 0, length * sizeof *p);                                     \
    return NAME(p, start, n) == done && !memcmp(p, expected, length * sizeof *p);                  \
  }                                                                                                \
  __attribute__((constructor)) static void add_##NAME(void)                                        \
  {                                                                                                \
    loops[loop_count++] = (struct loop){#NAME, agrees_##NAME};                                     \
  }

#include <stdint.h>
static struct loop {
  const char *name;
  int (*agrees)(uint64_t start, uint64_t n);
} loops[32];
static int loop_count;

#include "inputs/counted_loops.h"

int main(void)
{
  page_end = guarded_end();
  static const uint64_t edges[] = {0, 1u << 8, 1u << 31, UINT64_C(1) << 32, UINT64_C(1) << 63};
  for (const struct loop *loop = loops; loop < loops + loop_count; loop++)
    for (int pair = 0; pair < 25; pair++)
      for (int start = -27; start < 4; start += 3)
        for (int n = -10; n < 27; n++)
          if (!loop->agrees(edges[pair / 5] + start, edges[pair % 5] + n))
            return printf("%s is wrong for %d, %d, %d\n", loop->name, pair, start, n) != 0;
  return loop_count == 0;
}
