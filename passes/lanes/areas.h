/* Addresses as terms: a constant offset into an area. */
#ifndef LANEWISE_LANES_AREAS_H
#define LANEWISE_LANES_AREAS_H

#include "passes/lanes/terms.h"
#include "plugin/ir/objects.h"

/* The bytes around an address that is an object's plus a distance. */
struct area {
  struct ir_object object;
  struct term *distance; /* null for none */
  struct area *next;
  unsigned id;

  /* What its accesses so far have in common. */
  bool is_accessed, is_stored;
  struct ir_memory memory;
  unsigned restriction;
  int64_t low, high;      /* the bytes between are known to exist */
  struct extent *certain; /* what is accessed on every path */
};

/* Forgets all areas; after start_terms. */
void start_areas(void);
struct area *all_areas(void);

/* For a pointer that the term only names, or the address of a variable. */
struct term *address_term(ir_value pointer);
/* `address + index * scale`, where the index has an address's size. */
struct term *displace(struct term *address, struct term *index, int64_t scale);

/* `base` is the term of the base of its ir_address. */
void note_access(const struct term *address, const struct term *base, ir_stmt access, unsigned size,
                 bool is_certain);
bool is_known_to_exist(const struct area *area, int64_t offset, unsigned size);
/* What a load of these bytes may claim. One that covers a gap may meet any type there. */
struct ir_memory memory_of_load(const struct area *area, int64_t offset, unsigned size);
/* If its distance is a run-time index into a small variable: that load as a TERM_LOOKUP. */
struct term *lookup_term(const struct term *address, ir_type type);
struct term *load_term(struct area *area, int64_t offset, ir_type type);

#endif
