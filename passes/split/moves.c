/* Splits statements that only move lanes: bitcasts, constructors, inserts, extracts, permutes,
   loads and stores. */
#include "passes/split/statements.h"

#include "passes/analysis/values.h"
#include "passes/shuffle/assemble.h"
#include "passes/operation/build.h"

/* Past this many pieces, choosing among them by a variable is slower than going through memory. */
enum { MAX_SELECTED_PIECES = 8 };

const char *split_move(const struct splitter *splitter, ir_stmt stmt)
{
  ir_type type = data_type(ir_type_of(ir_result(stmt)));
  struct ir_shape shape = ir_shape_of(type);
  unsigned lanes = piece_lanes(splitter, type), size = lanes * shape.lane_size;
  if (size > BYTE_MAP_MAX_SIZE || !is_number(shape))
    return "the target has no register for its lanes";
  struct byte_map map;
  if (!origins_of_move(stmt, &map)) {
    /* What is left is a bitcast to or from a truth vector, whose pieces are masks anyway. */
    ir_value operand = ir_operand(stmt, 0);
    if (ir_opcode(stmt) != IR_BITCAST || !is_number(ir_shape_of(data_type(ir_type_of(operand)))))
      return "it reads lanes as something other than numbers";
    if (ir_is_constant(operand))
      operand = slice_of(splitter, ir_before(stmt), operand, 0, shape_of(operand).lanes);
    map = byte_map_of(operand, 0, shape.size);
  }

  ir_value *pieces = define_pieces(splitter, stmt, shape.lanes / lanes);
  for (unsigned i = 0; i < shape.lanes / lanes; i++) {
    struct byte_map part = byte_map_part(map, i * size, size);
    if (i && byte_maps_equal(part, byte_map_part(map, (i - 1) * size, size)))
      pieces[i] = pieces[i - 1];
    else
      pieces[i] = assemble_from_pieces(splitter, ir_before(stmt), part, with_lanes(type, lanes));
  }
  return NULL;
}

/* Permutes each pair of pieces, then lets each higher bit of the indices choose between results. */
static ir_value permute_among(ir_builder at, const ir_value *inputs, unsigned count,
                              ir_value indices)
{
  ir_type type = ir_type_of(inputs[0]), index_type = ir_type_of(indices);
  if (count <= 2)
    return ir_build(at, IR_PERMUTE, type, (ir_value[]){inputs[0], inputs[count - 1], indices});
  ir_value low = permute_among(at, inputs, count / 2, indices);
  ir_value high = permute_among(at, inputs + count / 2, count / 2, indices);
  ir_value bit = ir_constant(index_type, (int64_t)(count / 2) * ir_shape_of(type).lanes);
  ir_value is_low =
      build_pair(at, IR_EQ, build_binary(at, IR_AND, indices, bit), ir_constant(index_type, 0));
  return select_lanes(at, is_low, low, high);
}

static void permute_through_memory(const struct splitter *splitter, ir_stmt stmt,
                                   const ir_value *inputs, unsigned input_count, ir_value *pieces)
{
  ir_builder at = ir_before(stmt);
  ir_value selector = ir_operand(stmt, 2);
  unsigned total = shape_of(selector).lanes, lanes = shape_of(inputs[0]).lanes;
  ir_type index_type = with_integer_lanes(with_lanes(ir_type_of(selector), lanes), IR_UNSIGNED);
  ir_value *indices = IR_NEW(ir_value, total), *results = IR_NEW(ir_value, total);
  for (unsigned first = 0; first < total; first += lanes) {
    ir_value some =
        ir_build_bitcast(at, index_type, slice_of(splitter, at, selector, first, lanes));
    some =
        build_binary(at, IR_AND, some, ir_constant(index_type, (int64_t)input_count * lanes - 1));
    for (unsigned lane = 0; lane < lanes; lane++)
      indices[first + lane] = slice_of(splitter, at, some, lane, 1);
  }
  ir_build_lookups(at, inputs, input_count, indices, results, total);
  for (unsigned first = 0; first < total; first += lanes)
    pieces[first / lanes] =
        lanes == 1 ? results[first]
                   : ir_build_construct(at, ir_type_of(inputs[0]), results + first, lanes);
}

const char *split_variable_permute(const struct splitter *splitter, ir_stmt stmt)
{
  ir_builder at = ir_before(stmt);
  ir_type type = ir_type_of(ir_result(stmt));
  unsigned lanes = piece_lanes(splitter, type), count = ir_shape_of(type).lanes / lanes;
  unsigned input_count = IR_SAME(ir_operand(stmt, 0), ir_operand(stmt, 1)) ? count : 2 * count;
  if (shape_of(ir_operand(stmt, 2)).lane_size != ir_shape_of(type).lane_size)
    return "its indices differ in size from its lanes";
  ir_value *inputs = IR_NEW(ir_value, input_count);
  for (unsigned i = 0; i < input_count; i++)
    inputs[i] = slice_of(splitter, at, ir_operand(stmt, i / count), i % count * lanes, lanes);

  ir_value *pieces = define_pieces(splitter, stmt, count);
  ir_type piece = with_lanes(type, lanes);
  if (lanes < 4 || input_count > min_unsigned(lanes, MAX_SELECTED_PIECES) ||
      !ir_target_supports(IR_PERMUTE, piece, piece)) {
    permute_through_memory(splitter, stmt, inputs, input_count, pieces);
    return NULL;
  }
  for (unsigned i = 0; i < count; i++)
    pieces[i] = permute_among(at, inputs, input_count,
                              slice_of(splitter, at, ir_operand(stmt, 2), i * lanes, lanes));
  return NULL;
}

/* A select keeps the vector in registers; in memory, reading it back would wait for the lane. */
static void insert_at_index(const struct splitter *splitter, ir_stmt stmt, struct ir_indexed insert,
                            unsigned lanes)
{
  ir_builder at = ir_before(stmt);
  unsigned count = shape_of(insert.vector).lanes / lanes;
  ir_type type = with_lanes(ir_type_of(insert.vector), lanes),
          index_type = with_integer_lanes(type, IR_UNSIGNED);
  ir_value index = build_splat(at, index_type,
                               build_unary(at, IR_CONVERT, ir_lane_type(index_type), insert.index));
  ir_value scalar = build_splat(at, type, insert.scalar);
  ir_value *pieces = define_pieces(splitter, stmt, count);
  for (unsigned i = 0; i < count; i++) {
    int64_t numbers[IR_MAX_LANES];
    for (unsigned lane = 0; lane < lanes; lane++)
      numbers[lane] = i * lanes + lane;
    ir_value is_here = build_pair(at, IR_EQ, index, ir_constant_from_lanes(index_type, numbers));
    pieces[i] =
        select_lanes(at, is_here, scalar, slice_of(splitter, at, insert.vector, i * lanes, lanes));
  }
}

const char *split_load(const struct splitter *splitter, ir_stmt stmt)
{
  ir_value result = ir_result(stmt);
  struct ir_indexed insert = pieces_of(splitter, result)->insert;
  unsigned lanes = piece_lanes(splitter, ir_type_of(result));
  if (IR_EXISTS(insert.vector) && shape_of(result).lanes / lanes <= MAX_SELECTED_PIECES)
    insert_at_index(splitter, stmt, insert, lanes);
  else /* Each use loads the slices that it wants. */
    define_pieces(splitter, stmt, 0);
  return NULL;
}

const char *split_store(const struct splitter *splitter, ir_stmt stmt)
{
  ir_value value = ir_operand(stmt, 0);
  struct ir_shape shape = shape_of(value);
  const struct pieces *pieces = pieces_of(splitter, value);
  bool has_own = pieces && pieces->count && !is_forced(splitter, ir_type_of(value));
  unsigned lanes = has_own ? shape.lanes / pieces->count : piece_lanes(splitter, ir_type_of(value));
  for (unsigned first = 0; first < shape.lanes; first += lanes)
    ir_build_store_part(stmt, slice_of(splitter, ir_before(stmt), value, first, lanes),
                        first * shape.lane_size);
  ir_remove(stmt);
  return NULL;
}
