/* The floating-point exceptions that one lane may raise. */
#ifndef GENERATOR_EXCEPTIONS_H
#define GENERATOR_EXCEPTIONS_H

#include "tools/fuzzer/arithmetic.h"

/* The bits of <fenv.h> differ between the host and the target. */
enum {
  RAISES_INVALID = 1,
  RAISES_DIVISION_BY_ZERO = 2,
  RAISES_OVERFLOW = 4,
  RAISES_UNDERFLOW = 8,
  RAISES_INEXACT = 16,
  RAISES_ANY = 31
};
typedef unsigned Exceptions;

/* Each takes the operands and the result of a defined operation. */
Exceptions exceptions_of_operator(Operator op, Element element, Lane a, Lane b, Lane result);
Exceptions exceptions_of_conversion(Element from, Element to, Lane lane, Lane result);

#endif
