/* What one lane computes. Each function returns false where C leaves the result undefined, or
   where targets differ: on NaNs in arithmetic. */
#ifndef GENERATOR_ARITHMETIC_H
#define GENERATOR_ARITHMETIC_H

#include "tools/fuzzer/types.h"

typedef enum {
  ADD,
  SUBTRACT,
  MULTIPLY,
  DIVIDE,
  REMAINDER,
  AND,
  OR,
  XOR,
  SHIFT_LEFT,
  SHIFT_RIGHT,
  EQUAL,
  NOT_EQUAL,
  LESS,
  LESS_EQUAL,
  GREATER,
  GREATER_EQUAL,
  NEGATE,
  COMPLEMENT
} Operator;

static inline bool is_comparison(Operator op) { return op >= EQUAL && op <= GREATER_EQUAL; }

/* A true comparison is all ones. The unary operators ignore b. */
bool compute_lane(Operator op, Element element, Lane a, Lane b, Lane *result);
bool convert_lane(Element from, Element to, Lane lane, Lane *result);
/* A long double holds every lane exactly. */
long double exact_value(Element element, Lane lane);
bool is_signalling_nan(Element element, Lane lane);

#endif
