#include "tools/fuzzer/types.h"

typedef union {
  float real;
  uint32_t bits;
} Single;

typedef union {
  double real;
  uint64_t bits;
} Double;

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
  return element == F32 ? (Single){.bits = (uint32_t)lane}.real : (Double){.bits = lane}.real;
}

Lane lane_from_real(Element element, double number)
{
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
