/* Lane origins: where each byte of a value comes from.

   Bytes, in memory order, let one description see through bitcasts on either endianness. */
#ifndef LANEWISE_ORIGIN_H
#define LANEWISE_ORIGIN_H

#include "plugin/ir/ir.h"

enum { ORIGIN_UNWANTED = -1 };

/* Byte `offset` of `source`. With no source, `offset` is a constant byte or ORIGIN_UNWANTED. */
struct origin {
  ir_value source;
  int offset;
};

enum { BYTE_MAP_MAX_SIZE = 256 };

struct byte_map {
  unsigned size;
  struct origin *byte;
};

static inline bool origin_is_unwanted(struct origin origin)
{
  return !IR_EXISTS(origin.source) && origin.offset == ORIGIN_UNWANTED;
}

static inline bool origin_is_zero(struct origin origin)
{
  return !IR_EXISTS(origin.source) && origin.offset == 0;
}

struct byte_map byte_map_unwanted(unsigned size);
struct byte_map byte_map_copy(struct byte_map map);
/* `size` bytes of `value` itself; those of a constant are constants, undefined ones unwanted. */
struct byte_map byte_map_of(ir_value value, unsigned offset, unsigned size);
/* A view that shares the bytes of `map`. */
static inline struct byte_map byte_map_part(struct byte_map map, unsigned offset, unsigned size)
{
  return (struct byte_map){size, map.byte + offset};
}
bool byte_maps_equal(struct byte_map a, struct byte_map b);

/* The distinct sources, in the order of their first byte; `sources` needs room for `map.size`. */
unsigned byte_map_sources(struct byte_map map, ir_value *sources);
/* Is the map a run of one source's bytes, some perhaps unwanted? Gives the run's first byte. */
bool byte_map_is_run(struct byte_map map, struct origin *start);
bool byte_map_is_unwanted(struct byte_map map);
/* Has the map no source? */
bool byte_map_is_constant(struct byte_map map);
/* The constant that has the map's constant bytes, and zero elsewhere. */
ir_value byte_map_constant(struct byte_map map, ir_type type);

/* Does the statement only move bytes and set constant ones? Besides permutes, inserts, extracts,
   constructors and bitcasts, that covers shuffle builtins, shifts by whole bytes, byte masks, zero
   extension, truncation, and the merging of values that are zero in each other's bytes.
   If so, gives the origins of all its result's bytes among its operands. */
bool origins_of_move(ir_stmt stmt, struct byte_map *map);

/* Replaces the bytes of `source` in `map` by their own `origins`. */
void byte_map_substitute(struct byte_map map, ir_value source, struct byte_map origins);

#endif
