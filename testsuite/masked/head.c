/* The pointer lies before an array, whose first element GCC must not take to be out of reach. */
/* { dg-do run } */
/* { dg-loop short } */
/* { dg-option-sets "masked=auto" "masked=branch" "masked=branchless" } */
#include <stdint.h>

static int array[1];

#define CASE(name, lanes, mask)                                                                    \
  typedef int name##_vector __attribute__((vector_size((lanes) * sizeof(int))));                   \
  __attribute__((noipa)) static int name##_load(const name##_vector *last, const int *p)           \
  {                                                                                                \
    (void)last;                                                                                    \
    array[0] = 7;                                                                                  \
    int seen = __builtin_masked_load(mask, p)[(lanes)-1];                                          \
    array[0] = 0;                                                                                  \
    return seen;                                                                                   \
  }                                                                                                \
  __attribute__((noipa)) static int name##_store(const name##_vector *last, int *p)                \
  {                                                                                                \
    array[0] = 0;                                                                                  \
    __builtin_masked_store(mask, *last, p);                                                        \
    return array[0];                                                                               \
  }                                                                                                \
  static int name(void)                                                                            \
  {                                                                                                \
    name##_vector last = {0};                                                                      \
    last[(lanes)-1] = 5;                                                                           \
    int *p = (int *)((uintptr_t)array - ((lanes)-1) * sizeof(int)); /* NOLINT */                   \
    return name##_load(&last, p) == 7 && name##_store(&last, p) == 5;                              \
  }

CASE(constant, 4, ((constant_vector){0, 0, 0, 1}))
CASE(narrow, 4, *last)
CASE(wide, 16, *last)
CASE(in_parts, 128, *last)

int main(void) { return !(constant() && narrow() && wide() && in_parts()); }
