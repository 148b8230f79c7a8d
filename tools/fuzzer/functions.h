/* What one lane of an elementwise builtin computes. */
#ifndef GENERATOR_FUNCTIONS_H
#define GENERATOR_FUNCTIONS_H

#include "tools/fuzzer/exceptions.h"

/* Those on integers, then those on either, then those on floats. */
typedef enum {
  ADD_SAT,
  SUB_SAT,
  POPCOUNT,
  BITREVERSE,
  CLZG,
  CTZG,
  FSHL,
  FSHR,
  ABS,
  MIN,
  MAX,
  MINNUM,
  MAXNUM,
  MINIMUM,
  MAXIMUM,
  MINIMUMNUM,
  MAXIMUMNUM,
  COPYSIGN,
  CANONICALIZE,
  CEIL,
  FLOOR,
  TRUNC,
  ROUND,
  ROUNDEVEN,
  RINT,
  NEARBYINT,
  SQRT,
  FMA,
  FUNCTION_COUNT
} Function;

const char *function_name(Function function);
int function_arity(Function function);
/* False where the builtin leaves the bits open: in a NaN, or between two zeros. */
bool compute_function(Function function, Element element, const Lane *operands, Lane *result);
Exceptions exceptions_of_function(Function function, Element element, const Lane *operands);

#endif
