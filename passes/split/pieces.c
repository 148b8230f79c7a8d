#include "passes/split/pieces.h"

#include "passes/analysis/values.h"
#include "passes/shuffle/assemble.h"
#include "passes/operation/boolean.h"

struct slice {
  unsigned offset, size;
  ir_value value;
  struct slice *next;
};

struct pieces *pieces_of(const struct splitter *splitter, ir_value value)
{
  unsigned id = ir_id(value);
  if (!id || id >= splitter->table_size)
    return NULL;
  return splitter->table[id].is_original || !IR_EXISTS(ir_definition(value)) ? &splitter->table[id]
                                                                             : NULL;
}

bool is_replaced(const struct splitter *splitter, ir_value value)
{
  const struct pieces *pieces = pieces_of(splitter, value);
  return pieces && pieces->is_replaced;
}

ir_value *define_pieces(const struct splitter *splitter, ir_stmt stmt, unsigned count)
{
  struct pieces *pieces = pieces_of(splitter, ir_result(stmt));
  pieces->is_replaced = true;
  pieces->count = count;
  pieces->piece = IR_NEW(ir_value, count);
  return pieces->piece;
}

static unsigned forced_lanes(const struct splitter *splitter, ir_type type)
{
  struct ir_shape shape = ir_shape_of(type);
  unsigned lanes = shape.lanes;
  if (splitter->options->split == SPLIT_SCALAR) {
    lanes = 1;
  } else if (splitter->options->split == SPLIT_WIDTH) {
    lanes = max_unsigned(splitter->options->split_bits / 8 / shape.lane_size, 1);
    if (shape.kind == IR_FLOAT && ir_target_traps_on_spare_lanes(with_lanes(type, lanes)))
      lanes = 1;
  }
  /* With excess precision, only a whole register rounds as the vector did. */
  if (shape.kind == IR_FLOAT && !ir_target_floats_exact())
    return shape.lanes;
  return min_unsigned(lanes, shape.lanes);
}

bool is_forced(const struct splitter *splitter, ir_type type)
{
  return forced_lanes(splitter, type) < ir_shape_of(type).lanes;
}

unsigned piece_lanes(const struct splitter *splitter, ir_type type)
{
  struct ir_shape shape = ir_shape_of(type);
  if (is_forced(splitter, type) || shape.lanes == 1)
    return forced_lanes(splitter, type);
  unsigned size = register_size(type);
  if (size)
    return size / shape.lane_size;
  /* With no vector unit, GCC does well to keep narrow lanes together in integer registers. */
  bool is_short = register_size(with_lanes(data_type(type), BLOCK / shape.lane_size)) != 0;
  bool is_exact = shape.kind != IR_FLOAT || ir_target_floats_exact();
  return !is_short && is_exact && shape.lane_size >= 4 ? 1 : shape.lanes;
}

/* Does the map join several parts of scalars, and nothing of a vector? */
static bool joins_scalars(struct byte_map map)
{
  for (unsigned i = 0; i < map.size; i++)
    if (IR_EXISTS(map.byte[i].source) && shape_of(map.byte[i].source).is_vector)
      return false;
  struct origin start;
  return !byte_map_is_constant(map) && !byte_map_is_run(map, &start);
}

/* The size of the longest aligned run of one source that starts at `offset`. */
static unsigned run_size(struct byte_map map, unsigned offset)
{
  struct origin start;
  unsigned size = map.size;
  while (size > 1 && (offset % size || !byte_map_is_run(byte_map_part(map, offset, size), &start) ||
                      (unsigned)start.offset % size))
    size /= 2;
  return size;
}

/* A scalar that is made of scalars is joined by shifts, and so stays out of vector registers. */
static ir_value assemble_piece(ir_builder at, struct byte_map map, ir_type type)
{
  if (ir_shape_of(type).is_vector || !joins_scalars(map))
    return assemble(at, map, type);
  ir_type word = ir_scalar_type(IR_UNSIGNED, map.size);
  ir_value joined = byte_map_constant(map, word);
  for (unsigned offset = 0, size; offset < map.size; offset += size) {
    size = 1;
    if (!IR_EXISTS(map.byte[offset].source))
      continue;
    size = run_size(map, offset);
    ir_value part =
        assemble(at, byte_map_part(map, offset, size), ir_scalar_type(IR_UNSIGNED, size));
    part = build_unary(at, IR_CONVERT, word, part);
    unsigned below = ir_big_endian() ? map.size - offset - size : offset;
    if (below)
      part = build_binary(at, IR_SHL, part, int_constant(8L * below));
    joined = is_splat_of(joined, 0) ? part : build_binary(at, IR_OR, joined, part);
  }
  return ir_build_bitcast(at, type, joined);
}

static struct byte_map map_of_pieces(const struct pieces *pieces, unsigned offset, unsigned size)
{
  unsigned piece_size = shape_of(pieces->piece[0]).size, step = min_unsigned(piece_size, size);
  struct byte_map map = byte_map_unwanted(size);
  for (unsigned done = 0; done < size; done += step) {
    struct byte_map part = byte_map_of(pieces->piece[(offset + done) / piece_size],
                                       (offset + done) % piece_size, step);
    for (unsigned i = 0; i < step; i++)
      map.byte[done + i] = part.byte[i];
  }
  return map;
}

static ir_value construct_from_pieces(ir_builder at, const struct pieces *pieces, unsigned offset,
                                      ir_type type)
{
  unsigned piece_size = shape_of(pieces->piece[0]).size;
  return ir_build_construct(at, type, pieces->piece + offset / piece_size,
                            ir_shape_of(type).size / piece_size);
}

/* A slice rests only on the value or its own pieces, so the order of cutting does not matter. */
static ir_value cut(ir_builder at, const struct pieces *pieces, ir_value value, unsigned offset,
                    ir_type type)
{
  unsigned size = ir_shape_of(type).size;
  if (pieces && pieces->count) {
    if (size > shape_of(pieces->piece[0]).size &&
        (size > BYTE_MAP_MAX_SIZE || !ir_target_holds(type)))
      return construct_from_pieces(at, pieces, offset, type);
    return assemble_piece(at, map_of_pieces(pieces, offset, size), type);
  }
  if (defining_op(value) == IR_LOAD)
    return ir_build_load_part(ir_definition(value), type, offset);
  if (shape_of(value).kind == IR_TRUTH)
    value = mask_of_truth(at, data_type(ir_type_of(value)), value);
  if (size == shape_of(value).size)
    return ir_build_bitcast(at, type, value);
  return assemble(at, byte_map_of(value, offset, size), type);
}

ir_value slice_of(const struct splitter *splitter, ir_builder at, ir_value value, unsigned first,
                  unsigned lanes)
{
  struct ir_shape shape = shape_of(value);
  struct pieces *pieces = pieces_of(splitter, value);
  if (pieces && pieces->count * lanes == shape.lanes)
    return ir_build_bitcast(at, with_lanes(data_type(ir_type_of(value)), lanes),
                            pieces->piece[first / lanes]);
  if (lanes == shape.lanes && shape.is_vector == (lanes > 1) && shape.kind != IR_TRUTH &&
      !is_replaced(splitter, value))
    return value;

  ir_type type = with_lanes(data_type(ir_type_of(value)), lanes);
  unsigned offset = first * shape.lane_size, size = lanes * shape.lane_size;
  if (ir_is_undefined(value))
    return ir_constant(type, 0);
  if (!pieces)
    return cut(at, NULL, value, offset, type);
  for (const struct slice *slice = pieces->slices; slice; slice = slice->next)
    if (slice->offset == offset && slice->size == size)
      return slice->value;
  struct slice *slice = IR_NEW(struct slice, 1);
  *slice = (struct slice){
      offset, size, cut(ir_after_definition(value), pieces, value, offset, type), pieces->slices};
  pieces->slices = slice;
  return slice->value;
}

/* The lanes at a time in which a map should read `source`. */
static unsigned reading_lanes(const struct splitter *splitter, ir_value source, struct byte_map map)
{
  struct ir_shape shape = shape_of(source);
  const struct pieces *pieces = pieces_of(splitter, source);
  if (pieces && pieces->count)
    return shape.lanes / pieces->count;
  unsigned lanes = piece_lanes(splitter, ir_type_of(source));
  struct origin start;
  if (defining_op(source) == IR_LOAD && byte_map_is_run(map, &start) &&
      (unsigned)start.offset % map.size == 0)
    return max_unsigned(map.size / shape.lane_size, 1);
  return ir_target_holds(ir_type_of(source)) && !is_forced(splitter, ir_type_of(source))
             ? shape.lanes
             : lanes;
}

ir_value assemble_from_pieces(const struct splitter *splitter, ir_builder at, struct byte_map map,
                              ir_type type)
{
  struct byte_map resolved = byte_map_copy(map), piece = {0, NULL};
  struct origin piece_start = {{NULL}, 0};
  for (unsigned i = 0; i < map.size; i++) {
    struct origin origin = map.byte[i];
    if (!IR_EXISTS(origin.source))
      continue;
    if (!IR_SAME(origin.source, piece_start.source) ||
        (unsigned)(origin.offset - piece_start.offset) >= piece.size) {
      unsigned lanes = reading_lanes(splitter, origin.source, map),
               lane_size = shape_of(origin.source).lane_size;
      unsigned first = (unsigned)origin.offset / lane_size / lanes * lanes;
      piece =
          byte_map_of(slice_of(splitter, at, origin.source, first, lanes), 0, lanes * lane_size);
      piece_start = (struct origin){origin.source, (int)(first * lane_size)};
    }
    resolved.byte[i] = piece.byte[origin.offset - piece_start.offset];
  }
  return assemble_piece(at, resolved, type);
}

ir_value join_pieces(const struct splitter *splitter, ir_builder at, ir_value value)
{
  struct pieces pieces = *pieces_of(splitter, value);
  ir_type type = ir_type_of(value);
  struct ir_shape shape = ir_shape_of(type);
  if (!pieces.count) {
    unsigned lanes = piece_lanes(splitter, type);
    pieces.count = shape.lanes / lanes;
    pieces.piece = IR_NEW(ir_value, pieces.count);
    for (unsigned i = 0; i < pieces.count; i++)
      pieces.piece[i] = slice_of(splitter, at, value, i * lanes, lanes);
  }
  ir_value whole = pieces.count == 1 ? ir_build_bitcast(at, data_type(type), pieces.piece[0])
                                     : construct_from_pieces(at, &pieces, 0, data_type(type));
  return shape.kind == IR_TRUTH && !is_foreign_truth(type) ? truth_of_mask(at, whole)
                                                           : ir_build_bitcast(at, type, whole);
}
