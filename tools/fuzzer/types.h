/* Element, scalar and vector types, and how a lane's bits encode a number. */
#ifndef GENERATOR_TYPES_H
#define GENERATOR_TYPES_H

#include <stdbool.h>
#include <stdint.h>

enum { MAX_BYTES = 256, MAX_LANES = 256 };

typedef enum { I8, U8, I16, U16, I32, U32, I64, U64, F16, F32, F64, ELEMENT_COUNT } Element;
enum { INTEGER_COUNT = F16 };

typedef struct {
  Element element;
  int lanes;
  bool is_vector;
} Type;

/* The bits of one lane, zero-extended. */
typedef uint64_t Lane;

static inline bool is_float(Element element) { return element >= F16; }
static inline bool is_signed(Element element) { return element < F16 && element % 2 == 0; }
static inline int element_size(Element element)
{
  return is_float(element) ? 2 << (element - F16) : 1 << element / 2;
}
static inline int element_bits(Element element) { return 8 * element_size(element); }
static inline Element signed_element(Element element)
{
  return (Element)(2 * __builtin_ctz(element_size(element)));
}
static inline Element unsigned_element(Element element)
{
  return (Element)(signed_element(element) + 1);
}

static inline Type scalar_of(Element element) { return (Type){element, 1, false}; }
static inline Type vector_of(Element element, int lanes) { return (Type){element, lanes, true}; }
static inline Type with_element(Type type, Element element)
{
  return (Type){element, type.lanes, type.is_vector};
}
static inline Type signed_type(Type type)
{
  return with_element(type, signed_element(type.element));
}
static inline Type unsigned_type(Type type)
{
  return with_element(type, unsigned_element(type.element));
}
static inline int type_size(Type type) { return element_size(type.element) * type.lanes; }
static inline bool same_type(Type a, Type b)
{
  return a.element == b.element && a.lanes == b.lanes && a.is_vector == b.is_vector;
}

static inline Lane all_ones(Element element) { return UINT64_MAX >> (64 - element_bits(element)); }
static inline Lane sign_bit(Element element) { return all_ones(element) / 2 + 1; }
static inline Lane least_normal(Element element)
{
  return (Lane)1 << (element == F16 ? 10 : element == F32 ? 23 : 52);
}

/* An integer lane, extended by its own signedness. */
int64_t lane_to_integer(Element element, Lane lane);
/* Wraps for integers, rounds for floats. */
Lane lane_from_integer(Element element, int64_t number);
double lane_to_real(Element element, Lane lane);
Lane lane_from_real(Element element, double number);
Lane read_lane(const uint8_t *bytes, Element element, bool big_endian);
void write_lane(uint8_t *bytes, Element element, bool big_endian, Lane lane);

#endif
