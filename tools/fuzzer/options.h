/* What the command line asked for. */
#ifndef GENERATOR_OPTIONS_H
#define GENERATOR_OPTIONS_H

#include <stdbool.h>
#include <stdint.h>

#include "tools/fuzzer/types.h"

typedef enum {
  WITH_ARITHMETIC,
  WITH_SHIFTS,
  WITH_DIVISION,
  WITH_SELECTS,
  WITH_CONVERSIONS,
  WITH_LANES,
  WITH_PERMUTES,
  WITH_REDUCTIONS,
  WITH_IDIOMS,
  WITH_UNIONS,
  WITH_CONTROL,
  WITH_CALLS,
  WITH_MEMORY,
  WITH_ARRAYS,
  WITH_MASKED,
  WITH_ELEMENTWISE,
  WITH_FLOATS,
  WITH_SHUFFLEVECTOR,
  WITH_SIGNALLING_NANS,
  WITH_ATTRIBUTES,
  WITH_PAIRS,
  WITH_EXCEPTIONS,
  /* These depend on the language or the target, and are off by default. */
  WITH_CXX,
  WITH_BIG_ENDIAN,
  WITH_INT128,
  WITH_FLOAT16,
  WITH_SSE2,
  WITH_SSE4,
  WITH_AVX2,
  WITH_TARGET_AVX2,
  WITH_INEXACT_ROUNDING,
  FEATURE_COUNT
} Feature;

typedef struct {
  uint64_t seed;
  int first, count, max_steps;
  /* If not zero, how many functions to measure in place of printing a program. */
  int reach;
  bool features[FEATURE_COUNT];
} Options;

extern Options options;

static inline bool enabled(Feature feature) { return options.features[feature]; }
static inline bool element_enabled(Element element)
{
  return !is_float(element) || (enabled(WITH_FLOATS) && (element != F16 || enabled(WITH_FLOAT16)));
}

/* Exits with a message on a wrong argument. */
void parse_options(int argc, char **argv);

#endif
