/* Reads a statement as a movement of bytes. */
#include "passes/analysis/origin.h"

#include <string.h>

#include "passes/analysis/values.h"
#include "passes/target/target.h"

/* How many statements deep the search for zero bytes goes. */
enum { MAX_ZERO_DEPTH = 3 };

static const struct origin zero_byte = {{NULL}, 0};

static struct byte_map whole(ir_value value) { return byte_map_of(value, 0, shape_of(value).size); }

static void copy_bytes(struct byte_map to, unsigned offset, struct byte_map from)
{
  memcpy(to.byte + offset, from.byte, from.size * sizeof *from.byte);
}

static void clear(struct byte_map map)
{
  for (unsigned i = 0; i < map.size; i++)
    map.byte[i] = zero_byte;
}

static void read_construct(ir_stmt stmt, struct byte_map map)
{
  clear(map);
  for (unsigned i = 0, count = ir_operand_count(stmt); i < count; i++) {
    struct byte_map part = whole(ir_operand(stmt, i));
    copy_bytes(map, i * part.size, part);
  }
}

static bool read_permute(ir_stmt stmt, struct ir_shape shape, struct byte_map map)
{
  ir_value selector = ir_operand(stmt, 2);
  if (!ir_is_constant(selector))
    return false;
  const struct byte_map inputs[] = {whole(ir_operand(stmt, 0)), whole(ir_operand(stmt, 1))};
  /* An index is unsigned, which shows where its lanes are too narrow to reach both inputs. */
  uint64_t index_mask = UINT64_MAX >> (64 - 8 * shape_of(selector).lane_size);
  for (unsigned lane = 0; lane < shape.lanes; lane++) {
    unsigned index =
        (uint64_t)ir_constant_lane(selector, lane) & index_mask & (2 * shape.lanes - 1);
    copy_bytes(map, lane * shape.lane_size,
               byte_map_part(inputs[index / shape.lanes], index % shape.lanes * shape.lane_size,
                             shape.lane_size));
  }
  return true;
}

/* Turns a byte's significance within its lane into its place in memory, and back. */
static unsigned place_of(unsigned significance, unsigned lane_size)
{
  return ir_big_endian() ? lane_size - 1 - significance : significance;
}

static bool read_shift(ir_stmt stmt, enum ir_op op, struct ir_shape shape, struct byte_map map)
{
  int64_t bits;
  int size = (int)shape.lane_size;
  if (!uniform_constant(ir_operand(stmt, 1), &bits) || bits <= 0 || bits / 8 >= size || bits % 8 ||
      (op == IR_SHR && shape.kind == IR_SIGNED))
    return false;
  int up = (int)(op == IR_SHL || op == IR_ROTL ? bits / 8 : -bits / 8);
  struct byte_map input = whole(ir_operand(stmt, 0));
  for (unsigned i = 0; i < map.size; i++) {
    unsigned within = i % shape.lane_size;
    int from = (int)place_of(within, shape.lane_size) - up;
    if (op == IR_ROTL || op == IR_ROTR)
      from = (from + size) % size;
    map.byte[i] = from < 0 || from >= size
                      ? zero_byte
                      : input.byte[i - within + place_of((unsigned)from, shape.lane_size)];
  }
  return true;
}

static bool read_byte_mask(ir_stmt stmt, struct byte_map map)
{
  if (!ir_is_constant(ir_operand(stmt, 1)))
    return false;
  struct byte_map input = whole(ir_operand(stmt, 0)), mask = whole(ir_operand(stmt, 1));
  for (unsigned i = 0; i < map.size; i++) {
    if (mask.byte[i].offset != 0 && mask.byte[i].offset != UINT8_MAX)
      return false;
    map.byte[i] = mask.byte[i].offset ? input.byte[i] : zero_byte;
  }
  return true;
}

static bool read_constant_select(ir_stmt stmt, struct ir_shape shape, struct byte_map map)
{
  ir_value condition = ir_operand(stmt, 0);
  if (!ir_is_constant(condition))
    return false;
  const struct byte_map arms[] = {whole(ir_operand(stmt, 2)), whole(ir_operand(stmt, 1))};
  for (unsigned i = 0; i < map.size; i++)
    map.byte[i] = arms[ir_constant_lane(condition, i / shape.lane_size) != 0].byte[i];
  return true;
}

/* Truncates or zero-extends the lanes of `input`, from `first_lane` on, into `map`. */
static bool read_resize(ir_value input, unsigned first_lane, struct ir_shape to,
                        struct byte_map map)
{
  struct ir_shape from = shape_of(input);
  if (!is_integer(from) || !is_integer(to) ||
      (from.kind == IR_SIGNED && from.lane_size < to.lane_size))
    return false;
  struct byte_map bytes = whole(input);
  for (unsigned i = 0; i < map.size; i++) {
    unsigned significance = place_of(i % to.lane_size, to.lane_size);
    unsigned lane_start = (first_lane + i / to.lane_size) * from.lane_size;
    map.byte[i] = significance < from.lane_size
                      ? bytes.byte[lane_start + place_of(significance, from.lane_size)]
                      : zero_byte;
  }
  return true;
}

static bool read_move(ir_stmt stmt, unsigned depth, struct byte_map *result);

/* Marks the bytes of `value` that are known to be zero; false if there is none. */
static bool find_zero_bytes(ir_value value, unsigned depth, bool *is_zero)
{
  struct byte_map map;
  if (ir_is_constant(value))
    map = whole(value);
  else if (depth == 0 || !IR_EXISTS(ir_definition(value)) ||
           !read_move(ir_definition(value), depth - 1, &map))
    return false;

  bool found = false;
  for (unsigned i = 0; i < map.size; i++)
    found |= is_zero[i] = origin_is_zero(map.byte[i]);
  if (!found && !ir_is_constant(value) && defining_op(value) == IR_BITCAST)
    return find_zero_bytes(defining_operand(value, 0), depth, is_zero);
  return found;
}

static bool read_merge(ir_stmt stmt, unsigned depth, struct byte_map map)
{
  bool *a_is_zero = IR_NEW(bool, map.size), *b_is_zero = IR_NEW(bool, map.size);
  if (!find_zero_bytes(ir_operand(stmt, 0), depth, a_is_zero) ||
      !find_zero_bytes(ir_operand(stmt, 1), depth, b_is_zero))
    return false;
  struct byte_map a = whole(ir_operand(stmt, 0)), b = whole(ir_operand(stmt, 1));
  for (unsigned i = 0; i < map.size; i++) {
    if (!a_is_zero[i] && !b_is_zero[i])
      return false;
    map.byte[i] = !a_is_zero[i] ? a.byte[i] : !b_is_zero[i] ? b.byte[i] : zero_byte;
  }
  return true;
}

static bool read_vector_move(ir_stmt stmt, enum ir_op op, unsigned depth, struct ir_shape shape,
                             struct byte_map map)
{
  switch (op) {
  case IR_CONSTRUCT: read_construct(stmt, map); return true;
  case IR_INSERT:
    copy_bytes(map, 0, whole(ir_operand(stmt, 0)));
    copy_bytes(map, ir_offset(stmt), whole(ir_operand(stmt, 1)));
    return true;
  case IR_PERMUTE: return read_permute(stmt, shape, map);
  case IR_TARGET_CALL:
    return current_target()->origins_of_call && current_target()->origins_of_call(stmt, map);
  case IR_SELECT:
    return shape_of(ir_operand(stmt, 0)).is_vector && read_constant_select(stmt, shape, map);
  case IR_SHL:
  case IR_SHR:
  case IR_ROTL:
  case IR_ROTR: return read_shift(stmt, op, shape, map);
  case IR_AND: return read_byte_mask(stmt, map);
  case IR_OR:
  case IR_XOR: return read_merge(stmt, depth, map);
  case IR_CONVERT:
  case IR_UNPACK_FIRST: return read_resize(ir_operand(stmt, 0), 0, shape, map);
  case IR_UNPACK_SECOND: return read_resize(ir_operand(stmt, 0), shape.lanes, shape, map);
  case IR_PACK:
    return read_resize(ir_operand(stmt, 0), 0, shape, byte_map_part(map, 0, map.size / 2)) &&
           read_resize(ir_operand(stmt, 1), 0, shape,
                       byte_map_part(map, map.size / 2, map.size / 2));
  default: return false;
  }
}

static bool may_move(enum ir_op op)
{
  return op == IR_TARGET_CALL || op == IR_SELECT || ir_op_is(op, IR_IS_MOVE) ||
         ir_op_is(op, IR_IS_CONVERSION) || ir_is_shift(op) || ir_is_bitwise(op);
}

static bool read_move(ir_stmt stmt, unsigned depth, struct byte_map *result)
{
  enum ir_op op = ir_opcode(stmt);
  if (!may_move(op))
    return false;
  struct ir_shape shape = shape_of(ir_result(stmt));
  if (!is_number(shape))
    return false;
  if (op == IR_BITCAST || op == IR_EXTRACT) {
    if (!is_number(shape_of(ir_operand(stmt, 0))))
      return false;
    *result = byte_map_of(ir_operand(stmt, 0), op == IR_EXTRACT ? ir_offset(stmt) : 0, shape.size);
    return true;
  }
  if (!shape.is_vector)
    return false;
  *result = byte_map_unwanted(shape.size);
  return read_vector_move(stmt, op, depth, shape, *result);
}

bool origins_of_move(ir_stmt stmt, struct byte_map *map)
{
  return read_move(stmt, MAX_ZERO_DEPTH, map);
}
