/* Byte maps as values. origin.c makes them from statements. */
#include "passes/analysis/origin.h"

#include <string.h>

struct byte_map byte_map_unwanted(unsigned size)
{
  struct byte_map map = {size, IR_NEW(struct origin, size)};
  for (unsigned i = 0; i < size; i++)
    map.byte[i].offset = ORIGIN_UNWANTED;
  return map;
}

struct byte_map byte_map_copy(struct byte_map map)
{
  struct byte_map copy = {map.size, IR_NEW(struct origin, map.size)};
  memcpy(copy.byte, map.byte, map.size * sizeof *map.byte);
  return copy;
}

struct byte_map byte_map_of(ir_value value, unsigned offset, unsigned size)
{
  struct byte_map map = byte_map_unwanted(size);
  if (ir_is_constant(value)) {
    uint8_t bytes[IR_MAX_LANES * 8];
    ir_constant_bytes(value, bytes);
    for (unsigned i = 0; i < size; i++)
      map.byte[i].offset = bytes[offset + i];
  } else if (!ir_is_undefined(value)) {
    for (unsigned i = 0; i < size; i++)
      map.byte[i] = (struct origin){value, (int)(offset + i)};
  }
  return map;
}

bool byte_maps_equal(struct byte_map a, struct byte_map b)
{
  if (a.size != b.size)
    return false;
  for (unsigned i = 0; i < a.size; i++)
    if (!IR_SAME(a.byte[i].source, b.byte[i].source) || a.byte[i].offset != b.byte[i].offset)
      return false;
  return true;
}

unsigned byte_map_sources(struct byte_map map, ir_value *sources)
{
  unsigned count = 0;
  for (unsigned i = 0; i < map.size; i++) {
    ir_value source = map.byte[i].source;
    if (!IR_EXISTS(source))
      continue;
    unsigned seen = count;
    while (seen > 0 && !IR_SAME(sources[seen - 1], source))
      seen--;
    if (!seen)
      sources[count++] = source;
  }
  return count;
}

bool byte_map_is_run(struct byte_map map, struct origin *start)
{
  *start = (struct origin){{NULL}, 0};
  for (unsigned i = 0; i < map.size; i++) {
    struct origin origin = map.byte[i];
    if (origin_is_unwanted(origin))
      continue;
    if (!IR_EXISTS(start->source))
      *start = (struct origin){origin.source, origin.offset - (int)i};
    if (!IR_EXISTS(origin.source) || !IR_SAME(origin.source, start->source) ||
        origin.offset != start->offset + (int)i)
      return false;
  }
  return IR_EXISTS(start->source) && start->offset >= 0 &&
         (unsigned)start->offset + map.size <= ir_shape_of(ir_type_of(start->source)).size;
}

bool byte_map_is_unwanted(struct byte_map map)
{
  for (unsigned i = 0; i < map.size; i++)
    if (!origin_is_unwanted(map.byte[i]))
      return false;
  return true;
}

bool byte_map_is_constant(struct byte_map map)
{
  for (unsigned i = 0; i < map.size; i++)
    if (IR_EXISTS(map.byte[i].source))
      return false;
  return true;
}

ir_value byte_map_constant(struct byte_map map, ir_type type)
{
  uint8_t *bytes = IR_NEW(uint8_t, map.size);
  for (unsigned i = 0; i < map.size; i++)
    if (!IR_EXISTS(map.byte[i].source) && !origin_is_unwanted(map.byte[i]))
      bytes[i] = (uint8_t)map.byte[i].offset;
  return ir_constant_from_bytes(type, bytes);
}

void byte_map_substitute(struct byte_map map, ir_value source, struct byte_map origins)
{
  for (unsigned i = 0; i < map.size; i++)
    if (IR_SAME(map.byte[i].source, source))
      map.byte[i] = origins.byte[map.byte[i].offset];
}
