#include "tools/fuzzer/functions.h"

#include <math.h>

#include "tools/fuzzer/options.h"

static const struct {
  const char *name;
  int arity;
} functions[FUNCTION_COUNT] = {
    {"add_sat", 2},    {"sub_sat", 2},    {"popcount", 1}, {"bitreverse", 1},   {"clzg", 2},
    {"ctzg", 2},       {"fshl", 3},       {"fshr", 3},     {"abs", 1},          {"min", 2},
    {"max", 2},        {"minnum", 2},     {"maxnum", 2},   {"minimum", 2},      {"maximum", 2},
    {"minimumnum", 2}, {"maximumnum", 2}, {"copysign", 2}, {"canonicalize", 1}, {"ceil", 1},
    {"floor", 1},      {"trunc", 1},      {"round", 1},    {"roundeven", 1},    {"rint", 1},
    {"nearbyint", 1},  {"sqrt", 1},       {"fma", 3}};

const char *function_name(Function function) { return functions[function].name; }
int function_arity(Function function) { return functions[function].arity; }

static Lane saturated(Element element, long double exact)
{
  Lane least = is_signed(element) ? sign_bit(element) : 0, most = least ^ all_ones(element);
  if (exact <= exact_value(element, least))
    return least;
  if (exact >= exact_value(element, most))
    return most;
  return exact < 0 ? (Lane)(int64_t)exact : (Lane)exact;
}

static Lane reversed(Lane lane, int bits)
{
  Lane result = 0;
  for (int bit = 0; bit < bits; bit++)
    result = result << 1 | (lane >> bit & 1);
  return result;
}

static Lane of_integers(Function function, Element element, Lane a, Lane b, Lane c)
{
  int bits = element_bits(element), count = (int)(c % bits);
  long double left = exact_value(element, a), right = exact_value(element, b);
  switch (function) {
  case ADD_SAT: return saturated(element, left + right);
  case SUB_SAT: return saturated(element, left - right);
  case POPCOUNT: return __builtin_popcountll(a);
  case BITREVERSE: return reversed(a, bits);
  case CLZG: return a ? (Lane)__builtin_ctzll(reversed(a, bits)) : b;
  case CTZG: return a ? (Lane)__builtin_ctzll(a) : b;
  case FSHL: return count ? a << count | b >> (bits - count) : a;
  case FSHR: return count ? b >> count | a << (bits - count) : b;
  case ABS: return left < 0 ? -a : a;
  default: return (left < right) == (function == MIN) ? a : b;
  }
}

static double extreme(Function function, double a, double b)
{
  bool orders_zeros = function >= MINIMUM;
  if (isunordered(a, b))
    return function == MINIMUM || function == MAXIMUM ? NAN : isnan(a) ? b : a;
  if (a == b && !signbit(a) != !signbit(b) && !orders_zeros)
    return NAN;
  bool wants_less =
      function == MIN || function == MINNUM || function == MINIMUM || function == MINIMUMNUM;
  return (a < b || (a == b && signbit(a))) == wants_less ? a : b;
}

static double of_floats(Function function, Element element, double a, double b, double c)
{
  switch (function) {
  case ABS: return fabs(a);
  case COPYSIGN: return copysign(a, b);
  case CANONICALIZE: return a;
  case CEIL: return ceil(a);
  case FLOOR: return floor(a);
  case TRUNC: return trunc(a);
  case ROUND: return round(a);
  case ROUNDEVEN:
  case RINT:
  case NEARBYINT: return nearbyint(a);
  case SQRT: return sqrt(a);
  case FMA: return element == F32 ? fmaf((float)a, (float)b, (float)c) : fma(a, b, c);
  default: return extreme(function, a, b);
  }
}

bool compute_function(Function function, Element element, const Lane *operands, Lane *result)
{
  if (!is_float(element)) {
    *result =
        of_integers(function, element, operands[0], operands[1], operands[2]) & all_ones(element);
    return true;
  }
  double real = of_floats(function, element, lane_to_real(element, operands[0]),
                          lane_to_real(element, operands[1]), lane_to_real(element, operands[2]));
  *result = lane_from_real(element, real);
  for (int i = 0; i < function_arity(function); i++)
    if (is_signalling_nan(element, operands[i]))
      return false;
  return !isnan(real);
}

Exceptions exceptions_of_function(Function function, Element element, const Lane *operands)
{
  if (!is_float(element))
    return 0;
  switch (function) {
  case FMA: return RAISES_INEXACT | RAISES_OVERFLOW | RAISES_UNDERFLOW;
  case ROUND:
  case RINT:
  case SQRT: return RAISES_INEXACT;
  case CEIL:
  case FLOOR:
  case TRUNC:
  case ROUNDEVEN:
  case NEARBYINT: {
    double real = lane_to_real(element, operands[0]);
    return enabled(WITH_INEXACT_ROUNDING) && real != trunc(real) ? RAISES_INEXACT : 0;
  }
  case COPYSIGN: return 0;
  default:
    return function_arity(function) == 2
               ? exceptions_of_operator(LESS, element, operands[0], operands[1], 0)
               : 0;
  }
}
