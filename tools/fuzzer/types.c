#include "tools/fuzzer/types.h"

#include <math.h>

typedef union {
  float real;
  uint32_t bits;
} Single;

typedef union {
  double real;
  uint64_t bits;
} Double;

/* By hand, since not every host and target has _Float16. */
enum { HALF_INFINITY = 0x7c00, HALF_NAN = 0x7e00, HALF_SIGN = 0x8000, HALF_UNIT = 0x400 };

static double half_to_real(Lane lane)
{
  int bits = (int)lane & ~HALF_SIGN, exponent = bits / HALF_UNIT;
  double magnitude = bits * 0x1p-24;
  if (bits >= HALF_INFINITY)
    magnitude = bits == HALF_INFINITY ? INFINITY : NAN;
  else if (exponent > 0)
    magnitude = ldexp(HALF_UNIT + bits % HALF_UNIT, exponent - 25);
  return lane & HALF_SIGN ? -magnitude : magnitude;
}

static Lane half_from_real(double number)
{
  Lane sign = signbit(number) ? HALF_SIGN : 0;
  double magnitude = fabs(number);
  if (!(magnitude < 0x1p16))
    return sign | (isnan(number) ? HALF_NAN : HALF_INFINITY);
  int exponent = magnitude < 0x1p-14 ? -14 : ilogb(magnitude);
  /* The leading bit, and a carry from rounding, add to the exponent's field. */
  return sign | ((exponent + 14) * HALF_UNIT + lrint(ldexp(magnitude, 10 - exponent)));
}

int64_t lane_to_integer(Element element, Lane lane)
{
  return (int64_t)(is_signed(element) && (lane & sign_bit(element)) ? lane | ~all_ones(element)
                                                                    : lane);
}

Lane lane_from_integer(Element element, int64_t number)
{
  return is_float(element) ? lane_from_real(element, (double)number)
                           : (Lane)number & all_ones(element);
}

double lane_to_real(Element element, Lane lane)
{
  if (element == F16)
    return half_to_real(lane);
  return element == F32 ? (Single){.bits = (uint32_t)lane}.real : (Double){.bits = lane}.real;
}

Lane lane_from_real(Element element, double number)
{
  if (element == F16)
    return half_from_real(number);
  return element == F32 ? (Single){.real = (float)number}.bits : (Double){.real = number}.bits;
}

Lane read_lane(const uint8_t *bytes, Element element, bool big_endian)
{
  int size = element_size(element);
  Lane lane = 0;
  for (int i = 0; i < size; i++)
    lane = lane << 8 | bytes[big_endian ? i : size - 1 - i];
  return lane;
}

void write_lane(uint8_t *bytes, Element element, bool big_endian, Lane lane)
{
  int size = element_size(element);
  for (int i = 0; i < size; i++, lane >>= 8)
    bytes[big_endian ? size - 1 - i : i] = (uint8_t)lane;
}
