/* A loop whose iterations are joined does what the scalar model does, however its arrays overlap.
   The later array ends at an unmapped page. */
/* { dg-do run } */
/* { dg-options "-fwrapv" } */
#include <stdio.h>
#include <string.h>

#include "inputs/guarded.h"

enum { LONGEST = 300, FARTHEST = 45, SPAN = LONGEST + FARTHEST };

typedef int loop(int *to, const int *from, int n, int k);
static struct pair {
  const char *name;
  loop *built, *model;
} pairs[32];
static int pair_count;

#define LOAD(m, p)                                                                                 \
  ({                                                                                               \
    __typeof__(__builtin_masked_load(m, p)) r_ = {0};                                              \
    for (int l_ = 0; is_model && l_ < 4; l_++)                                                     \
      r_[l_] = (m)[l_] ? (p)[l_] : 0;                                                              \
    is_model ? r_ : __builtin_masked_load(m, p);                                                   \
  })
#define STORE(m, v, p)                                                                             \
  ({                                                                                               \
    ints m_ = m, v_ = v;                                                                           \
    for (int l_ = 0; is_model && l_ < 4; l_++)                                                     \
      if (m_[l_])                                                                                  \
        (p)[l_] = v_[l_];                                                                          \
    if (!is_model)                                                                                 \
      __builtin_masked_store(m_, v_, p);                                                           \
  })
#define LOOP(NAME, BODY)                                                                           \
  __attribute__((noipa)) static FUNCTION(NAME, enum {is_model = 0}; BODY)                          \
      __attribute__((optimize("O0"))) static FUNCTION(model_##NAME, enum {is_model = 1}; BODY)     \
          __attribute__((constructor)) static void add_##NAME(void)                                \
  {                                                                                                \
    pairs[pair_count++] = (struct pair){#NAME, NAME, model_##NAME};                                \
  }
#include "inputs/joined_loops.h"

static int run(loop *function, int *memory, int n, int distance)
{
  for (int i = 0; i < SPAN; i++)
    memory[i] = (int)((unsigned)(i + n) * 2654435761u);
  int *last = memory + SPAN - n;
  return distance < 0 ? function(last + distance, last, n, n)
                      : function(last, last - distance, n, n);
}

int main(void)
{
  int *actual = (int *)guarded_end() - SPAN, expected[SPAN];
  for (const struct pair *pair = pairs; pair < pairs + pair_count; pair++)
    for (int n = 0; n <= LONGEST; n += n < 41 || n > LONGEST - 17 ? 1 : 27)
      for (int distance = -FARTHEST; distance <= FARTHEST; distance++)
        if (run(pair->built, actual, n, distance) != run(pair->model, expected, n, distance) ||
            memcmp(actual, expected, sizeof expected) != 0)
          return printf("%s is wrong for %d at %d\n", pair->name, n, distance) != 0;
  return pair_count == 0;
}
