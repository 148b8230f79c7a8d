#include "tools/fuzzer/arithmetic.h"

#include <math.h>

/* Holds any integer lane exactly, and any signed product. */
typedef __int128 Wide;

static Wide widen(Element element, Lane lane)
{
  return is_signed(element) ? (Wide)lane_to_integer(element, lane) : (Wide)lane;
}

static bool fits(Element element, Wide number)
{
  return widen(element, (Lane)number & all_ones(element)) == number;
}

long double exact_value(Element element, Lane lane)
{
  if (is_float(element))
    return lane_to_real(element, lane);
  return is_signed(element) ? (long double)lane_to_integer(element, lane) : (long double)lane;
}

static bool holds(Operator op, long double a, long double b)
{
  switch (op) {
  case EQUAL: return a == b;
  case NOT_EQUAL: return a != b;
  case LESS: return a < b;
  case LESS_EQUAL: return a <= b;
  case GREATER: return a > b;
  default: return a >= b;
  }
}

/* Each format has over twice the precision of the one below, so rounding through a wider one
   changes no result: neither here, nor where GCC computes a _Float16 as a float. */
static bool compute_float(Operator op, Element element, double a, double b, Lane *result)
{
  double real = NAN;
  switch (op) {
  case ADD: real = a + b; break;
  case SUBTRACT: real = a - b; break;
  case MULTIPLY: real = a * b; break;
  case DIVIDE: real = b == 0 ? NAN : a / b; break;
  case NEGATE: real = -a; break;
  default: break;
  }
  *result = lane_from_real(element, real);
  return !isnan(real);
}

static bool compute_integer(Operator op, Element element, Wide a, Wide b, Lane *result)
{
  if ((op == DIVIDE || op == REMAINDER) && (b == 0 || !fits(element, a / b)))
    return false;
  if ((op == SHIFT_LEFT || op == SHIFT_RIGHT) && (b < 0 || b >= element_bits(element)))
    return false;
  if (op == SHIFT_LEFT && a < 0)
    return false;
  Wide number = 0;
  switch (op) {
  case ADD: number = a + b; break;
  case SUBTRACT: number = a - b; break;
  case MULTIPLY: (void)__builtin_mul_overflow(a, b, &number); break;
  case DIVIDE: number = a / b; break;
  case REMAINDER: number = a % b; break;
  case AND: number = a & b; break;
  case OR: number = a | b; break;
  case XOR: number = a ^ b; break;
  case SHIFT_LEFT: number = a << b; break;
  case SHIFT_RIGHT: number = a >> b; break;
  case NEGATE: number = -a; break;
  default: number = ~a; break;
  }
  *result = (Lane)number & all_ones(element);
  return !is_signed(element) || fits(element, number);
}

bool compute_lane(Operator op, Element element, Lane a, Lane b, Lane *result)
{
  if (is_comparison(op)) {
    *result = holds(op, exact_value(element, a), exact_value(element, b)) ? all_ones(element) : 0;
    return true;
  }
  if (is_float(element))
    return compute_float(op, element, lane_to_real(element, a), lane_to_real(element, b), result);
  return compute_integer(op, element, widen(element, a), widen(element, b), result);
}

bool convert_lane(Element from, Element to, Lane lane, Lane *result)
{
  long double number = exact_value(from, lane);
  if (is_float(to)) {
    *result = lane_from_real(to, to == F32 ? (float)number : (double)number);
    return !isnan(number);
  }
  if (!(number > -0x1p65L && number < 0x1p65L))
    return false;
  Wide whole = is_float(from) ? (Wide)number : widen(from, lane);
  *result = (Lane)whole & all_ones(to);
  return !is_float(from) || fits(to, whole);
}

bool is_signalling_nan(Element element, Lane lane)
{
  Lane magnitude = lane & ~sign_bit(element);
  return is_float(element) && magnitude > lane_from_real(element, INFINITY) &&
         magnitude < lane_from_real(element, NAN);
}
