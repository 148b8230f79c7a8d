/* The memory that a generated function sees. The model and the driver both build it from the
   seed, so that a program need not spell it out. */
#ifndef GENERATOR_INPUTS_H
#define GENERATOR_INPUTS_H

#include "tools/fuzzer/types.h"

/* What kind of numbers a section of the inputs holds. */
typedef enum {
  SMALL,
  EDGES,
  ANY,
  SPARSE,
  /* Small numbers in the even lanes, and in the odd ones numbers that raise exceptions if used. */
  HAZARDS,
  /* From 1 to 2, from -2 to -1, and 0: one of these suits any operation. */
  LOW,
  NEGATIVE,
  ZERO,
  FLAVOUR_COUNT
} Flavour;

enum {
  /* Each function runs this often, each time with `in` MAX_BYTES further on. */
  TRIALS = 4,
  SECTION_SIZE = (TRIALS + 1) * MAX_BYTES,
  INPUT_SIZE = (ELEMENT_COUNT * FLAVOUR_COUNT + 2) * SECTION_SIZE,
  OUT_SIZE = 16384,
  OUT_FILL = 0xa5,
  GUARDED_PAGE_SIZE = 4096
};

static inline int section_offset(Element element, Flavour flavour)
{
  return ((int)flavour * ELEMENT_COUNT + (int)element) * SECTION_SIZE;
}

/* Only EDGES and HAZARDS give infinities and NaNs, and those NaNs are quiet. */
Lane random_lane(Element element, Flavour flavour);
void fill_inputs(uint8_t inputs[INPUT_SIZE], uint64_t seed, bool big_endian);
/* The page starts out with the elements that the function will access it by. */
void fill_page(uint8_t page[GUARDED_PAGE_SIZE], const uint8_t *inputs, Element element);
uint32_t hash_page(const uint8_t page[GUARDED_PAGE_SIZE]);

#endif
