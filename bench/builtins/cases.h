/* One function for each of Clang's builtins, lane type and width. Two compilers build them, and
   compare.c runs one's against the other's. */
#ifndef BENCH_BUILTINS_CASES_H
#define BENCH_BUILTINS_CASES_H

#include <stddef.h>

enum { OPERAND_BYTES = 4096, MAX_OPERANDS = 3 };

enum lane_kind { INTEGERS, FLOATS };
/* What the builtin leaves open, or its last operand needs. */
enum quirk { EXACT, EITHER_ZERO, NOT_ZERO, EXPONENT };

struct builtin_case {
  const char *builtin, *lane; /* null after the last */
  unsigned lane_size, width;
  enum lane_kind kind;
  enum quirk quirk;
  void (*run)(void *results, const void *a, const void *b, const void *c);
};

#ifdef __cplusplus
extern "C" {
#endif
extern const struct builtin_case our_cases[], their_cases[];
#ifdef __cplusplus
}
#endif
#endif
