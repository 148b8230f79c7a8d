#include "tools/fuzzer/exceptions.h"

#include <math.h>

/* Targets differ on whether a result that rounds up to the least normal number underflows. */
static Exceptions of_rounding(Element element, Lane result)
{
  if (!is_float(element))
    return RAISES_INEXACT;
  if (isinf(lane_to_real(element, result)))
    return RAISES_INEXACT | RAISES_OVERFLOW;
  bool is_tiny = (result & ~sign_bit(element)) <= least_normal(element);
  return RAISES_INEXACT | (is_tiny ? RAISES_UNDERFLOW : 0);
}

static bool is_exact(Operator op, long double a, long double b, long double result)
{
  switch (op) {
  /* Taking the larger term from a rounded sum is itself exact. */
  case ADD: return result - a == b && result - b == a;
  case SUBTRACT: return is_exact(ADD, a, -b, result);
  case MULTIPLY: return fmal(a, b, -result) == 0;
  case DIVIDE: return fmal(result, b, -a) == 0;
  default: return true;
  }
}

Exceptions exceptions_of_operator(Operator op, Element element, Lane a, Lane b, Lane result)
{
  if (!is_float(element))
    return 0;
  double left = lane_to_real(element, a), right = lane_to_real(element, b);
  if (op == EQUAL || op == NOT_EQUAL)
    return is_signalling_nan(element, a) || is_signalling_nan(element, b) ? RAISES_INVALID : 0;
  if (is_comparison(op))
    return isunordered(left, right) ? RAISES_INVALID : 0;
  if (isinf(left) || isinf(right) || is_exact(op, left, right, lane_to_real(element, result)))
    return 0;
  return of_rounding(element, result);
}

Exceptions exceptions_of_conversion(Element from, Element to, Lane lane, Lane result)
{
  if (!is_float(from) && !is_float(to))
    return 0;
  return exact_value(from, lane) == exact_value(to, result) ? 0 : of_rounding(to, result);
}
