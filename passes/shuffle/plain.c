#include "passes/shuffle/plain.h"

#include <string.h>

#include "passes/operation/shorthand.h"

/* Is each part of `size` bytes constant, or an aligned run of one source; or all of one? */
static bool has_parts_of(struct byte_map map, unsigned size, bool are_whole)
{
  for (unsigned offset = 0; offset < map.size; offset += size) {
    struct byte_map part = byte_map_part(map, offset, size);
    struct origin start;
    if (byte_map_is_constant(part))
      continue;
    if (!byte_map_is_run(part, &start) || start.offset % (int)size ||
        start.offset + size > shape_of(start.source).size ||
        (are_whole && shape_of(start.source).size != size))
      return false;
  }
  return true;
}

/* The size of the sources, if the map only joins them; else 0. */
static unsigned joined_size(struct byte_map map)
{
  for (unsigned i = 0; i < map.size; i++)
    if (IR_EXISTS(map.byte[i].source)) {
      unsigned size = shape_of(map.byte[i].source).size;
      return size <= map.size && has_parts_of(map, size, true) ? size : 0;
    }
  return 0;
}

static ir_value build_joined(ir_builder at, struct byte_map map, ir_type type, unsigned size)
{
  unsigned count = map.size / size;
  ir_value *parts = IR_NEW(ir_value, count), *sources = IR_NEW(ir_value, map.size);
  bool is_splat = byte_map_sources(map, sources) == 1;
  /* Short vectors would each be cut into their lanes. */
  ir_type part = size < BLOCK && shape_of(sources[0]).is_vector && count > 2
                     ? shape_of(sources[0]).kind == IR_FLOAT && size == 8
                           ? ir_scalar_type(IR_FLOAT, 8)
                           : chunk_type(size)
                     : ir_type_of(sources[0]);
  if (size == ir_shape_of(type).lane_size)
    part = ir_lane_type(type);
  ir_value first = ir_build_bitcast(at, part, sources[0]);
  for (unsigned i = 0; i < count; i++) {
    struct byte_map bytes = byte_map_part(map, i * size, size);
    struct origin start;
    if (byte_map_is_constant(bytes))
      parts[i] = is_splat && byte_map_is_unwanted(bytes) ? first : byte_map_constant(bytes, part);
    else if (byte_map_is_run(bytes, &start))
      parts[i] =
          IR_SAME(start.source, sources[0]) ? first : ir_build_bitcast(at, part, start.source);
  }
  return join(at, type, parts, count);
}

/* An operand of the permutes: the part of a source at an offset; or, with no source, the lanes that
   are constants or scalars. */
struct sides {
  ir_type type;
  unsigned count, scalars;
  struct origin *side;
  int *side_of_lane; /* -1 for a lane that is not wanted */
  int64_t *index;
};

static struct sides find_sides(struct byte_map map, ir_type type)
{
  unsigned size = ir_shape_of(type).lane_size;
  while (!has_parts_of(map, size, false))
    size /= 2;
  unsigned lanes = map.size / size;
  struct sides sides = {size == ir_shape_of(type).lane_size ? type
                                                            : vector_type(IR_UNSIGNED, size, lanes),
                        .side = IR_NEW(struct origin, lanes), .side_of_lane = IR_NEW(int, lanes),
                        .index = IR_NEW(int64_t, lanes)};
  for (unsigned lane = 0; lane < lanes; lane++) {
    struct byte_map part = byte_map_part(map, lane * size, size);
    struct origin start, side = {NO_VALUE, 0};
    sides.index[lane] = lane;
    sides.side_of_lane[lane] = -1;
    if (byte_map_is_unwanted(part))
      continue;
    bool has_source = !byte_map_is_constant(part) && byte_map_is_run(part, &start);
    if (has_source && shape_of(start.source).size > size) {
      side = (struct origin){start.source, start.offset - start.offset % (int)map.size};
      sides.index[lane] = start.offset % map.size / size;
    } else {
      sides.scalars += has_source;
    }
    unsigned which = 0;
    while (which < sides.count && !(IR_SAME(sides.side[which].source, side.source) &&
                                    sides.side[which].offset == side.offset))
      which++;
    sides.side[which] = side;
    sides.count = max_unsigned(sides.count, which + 1);
    sides.side_of_lane[lane] = (int)which;
  }
  return sides;
}

static ir_value build_side(ir_builder at, struct byte_map map, const struct sides *sides,
                           unsigned which)
{
  struct ir_shape shape = ir_shape_of(sides->type);
  ir_value source = sides->side[which].source;
  if (!IR_EXISTS(source)) {
    struct byte_map rest = byte_map_unwanted(map.size);
    for (unsigned i = 0; i < map.size; i++)
      rest.byte[i] =
          sides->side_of_lane[i / shape.lane_size] == (int)which ? map.byte[i] : rest.byte[i];
    return sides->scalars ? build_joined(at, rest, sides->type, shape.lane_size)
                          : byte_map_constant(rest, sides->type);
  }
  unsigned size = shape_of(source).size;
  if (size >= map.size)
    return lanes_of(at,
                    ir_build_bitcast(at, with_lanes(sides->type, size / shape.lane_size), source),
                    (unsigned)sides->side[which].offset / shape.lane_size, shape.lanes);
  /* The rest is zeros. */
  struct byte_map padded = {map.size, IR_NEW(struct origin, map.size)};
  memcpy(padded.byte, byte_map_of(source, 0, size).byte, size * sizeof(struct origin));
  return build_joined(at, padded, sides->type, size);
}

/* Short vectors of one size that fit the result side by side are joined, to be permuted once. */
static struct byte_map with_sources_joined(ir_builder at, struct byte_map map, ir_type type)
{
  ir_value *sources = IR_NEW(ir_value, map.size);
  unsigned count = byte_map_sources(map, sources), size = shape_of(sources[0]).size;
  if (count < 3 || size < BLOCK || count * size > map.size)
    return map;
  struct byte_map all = byte_map_unwanted(map.size);
  for (unsigned i = 0; i < count * size; i++) {
    if (shape_of(sources[i / size]).size != size)
      return map;
    all.byte[i] = (struct origin){sources[i / size], (int)(i % size)};
  }
  ir_value whole = build_joined(at, all, type, size);
  map = byte_map_copy(map);
  for (unsigned i = 0; i < count; i++)
    byte_map_substitute(map, sources[i], byte_map_of(whole, i * size, size));
  return map;
}

static ir_value build_by_halves(ir_builder at, struct byte_map map, ir_type type)
{
  unsigned size = map.size / 2;
  ir_value halves[2];
  for (unsigned i = 0; i < 2; i++)
    halves[i] =
        build_plainly(at, byte_map_part(map, i * size, size), vector_type(IR_UNSIGNED, 1, size));
  return join(at, type, halves, 2);
}

ir_value build_plainly(ir_builder at, struct byte_map map, ir_type type)
{
  if (byte_map_is_constant(map))
    return byte_map_constant(map, type);
  unsigned size = joined_size(map);
  if (size)
    return build_joined(at, map, type, size);
  map = with_sources_joined(at, map, type);
  struct sides sides = find_sides(map, type);
  unsigned lanes = ir_shape_of(sides.type).lanes;
  /* A selector of bytes cannot count the lanes of two such operands. */
  if (lanes == map.size && 2 * lanes > UINT8_MAX + 1)
    return build_by_halves(at, map, type);
  ir_value value = build_side(at, map, &sides, 0);
  int64_t *selector = IR_NEW(int64_t, lanes);
  for (unsigned which = sides.count > 1; which < sides.count; which++) {
    bool moves = false;
    for (unsigned lane = 0; lane < lanes; lane++) {
      int side = sides.side_of_lane[lane];
      selector[lane] = side == 0 && which <= 1 ? sides.index[lane]
                       : side == (int)which    ? lanes + sides.index[lane]
                                               : lane;
      moves |= selector[lane] != lane;
    }
    ir_value operands[] = {
        value, which ? build_side(at, map, &sides, which) : value,
        ir_constant_from_lanes(with_integer_lanes(sides.type, IR_UNSIGNED), selector)};
    value = moves ? ir_build(at, IR_PERMUTE, sides.type, operands) : value;
  }
  return ir_build_bitcast(at, type, value);
}

unsigned plain_cost(struct byte_map map, ir_type type)
{
  ir_value *sources = IR_NEW(ir_value, map.size);
  unsigned count = byte_map_sources(map, sources);
  if (!count)
    return COST_CONSTANT;
  if (joined_size(map))
    return construct_cost(type, ir_type_of(sources[0]), count, count == 1);
  struct sides sides = find_sides(map, type);
  unsigned registers = max_unsigned(map.size / max_unsigned(register_size(type), BLOCK), 1);
  return (max_unsigned(sides.count - 1, 1) * registers + sides.scalars) * COST_OPERATION;
}
