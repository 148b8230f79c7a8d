#include "tools/fuzzer/inputs.h"

#include <math.h>
#include <string.h>

#include "tools/fuzzer/random.h"

static double random_fraction(void) { return (double)(random_bits() >> 11) * 0x1p-53; }

static Lane random_float(Element element, Flavour flavour)
{
  static const double edges[] = {0, 1, 0.5, 0x1p-140, 0x1p24, 0x1p31, 0x1p32, 0x1p63, INFINITY};
  static const double half_edges[] = {0, 1, 0.5, 0x1p-20, 0x1p7, 0x1p8, 0x1p11, 0x1p15, INFINITY};
  Lane sign = chance(40) ? sign_bit(element) : 0, infinity = lane_from_real(element, INFINITY);
  Lane nan = lane_from_real(element, NAN) | random_bits() % least_normal(element);
  switch (flavour) {
  case EDGES:
    if (chance(25))
      return sign | nan;
    return sign | lane_from_real(element, element == F16 ? ONE_OF(half_edges) : ONE_OF(edges));
  case ANY: {
    double fraction = random_fraction();
    return sign | lane_from_real(element, ldexp(fraction, 1 + below(element == F16 ? 15 : 64)));
  }
  case HAZARDS: {
    const Lane hazards[] = {infinity - 1, infinity - 1, infinity - 1, infinity, nan, 1, 0};
    return sign | ONE_OF(hazards);
  }
  case LOW: return lane_from_real(element, 1 + random_fraction());
  case NEGATIVE: return lane_from_real(element, -1 - random_fraction());
  case ZERO: return 0;
  default: return sign | lane_from_real(element, (1 + below(200)) / 4.0);
  }
}

static Lane random_integer(Element element, Flavour flavour)
{
  Lane top = sign_bit(element);
  const Lane edges[] = {0,       1,    2,    -1,   -2,     top,       top - 1,
                        top + 1, 0x7f, 0x80, 0xff, 0x8000, 0xffffffff};
  switch (flavour) {
  case SMALL: {
    Lane magnitude = 1 + below(element_size(element) == 1 ? 11 : 100);
    return is_signed(element) && chance(40) ? -magnitude : magnitude;
  }
  case EDGES: return ONE_OF(edges);
  case SPARSE: return chance(30) ? UINT64_MAX : UINT64_C(1) << below(element_bits(element));
  case LOW: return 1 + below(2);
  case NEGATIVE: return -1 - below(2);
  case ZERO: return 0;
  default: return random_bits();
  }
}

Lane random_lane(Element element, Flavour flavour)
{
  return is_float(element) ? random_float(element, flavour)
                           : random_integer(element, flavour) & all_ones(element);
}

void fill_inputs(uint8_t inputs[INPUT_SIZE], uint64_t seed, bool big_endian)
{
  /* As a mask, a SPARSE vector is mixed, all on or all off, depending on the trial. */
  static const int zero_percent[TRIALS + 1] = {50, 0, 100, 25, 80};
  seed_random(seed);
  memset(inputs, 0, INPUT_SIZE);
  for (Flavour flavour = SMALL; flavour < FLAVOUR_COUNT; flavour++)
    for (Element element = I8; element < ELEMENT_COUNT; element++)
      for (int at = 0; at < SECTION_SIZE; at += element_size(element)) {
        bool is_spared = flavour == HAZARDS && at / element_size(element) % 2 == 0;
        if (flavour != SPARSE || !chance(zero_percent[at / MAX_BYTES]))
          write_lane(inputs + section_offset(element, flavour) + at, element, big_endian,
                     random_lane(element, is_spared ? SMALL : flavour));
      }
}

void fill_page(uint8_t page[GUARDED_PAGE_SIZE], const uint8_t *inputs, Element element)
{
  enum { CHUNK = 1024 };
  for (int at = 0; at < GUARDED_PAGE_SIZE; at += CHUNK)
    memcpy(page + at, inputs + section_offset(element, ANY) + at / CHUNK * sizeof(Lane), CHUNK);
}

uint32_t hash_page(const uint8_t page[GUARDED_PAGE_SIZE])
{
  uint32_t hash = 2166136261U;
  for (int at = 0; at < GUARDED_PAGE_SIZE; at++)
    hash = (hash ^ page[at]) * 16777619U;
  return hash;
}
