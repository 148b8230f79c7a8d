/* Leaves every second lane where it is, rather than moving it out and widening it again.

     (i32x4){a[1], a[3], a[5], a[7]}     =>    (i32x4)a >> 16
     even lanes of W(a) * W(b)           =>    the product of the even lanes, each extended so

   The rules on a lane's halves then find sums and products of neighbours. The same goes for every
   fourth or eighth lane. */
#include "passes/rules/rewrites.h"

#include "passes/operation/costs.h"

enum { MAX_MOVES = 6, MAX_DEPTH = 4 };

/* Lanes of `size` bytes, each at `offset` in a wider one. */
struct nesting {
  unsigned size, offset, outer_size;
  struct byte_map outer;
};

struct byte_map origins_through_moves(ir_value value)
{
  struct byte_map map = byte_map_of(value, 0, shape_of(value).size), origins;
  for (unsigned level = 0; level < MAX_MOVES; level++) {
    ir_value sources[BYTE_MAP_MAX_SIZE];
    for (unsigned i = byte_map_sources(map, sources); i-- > 0;)
      if (ir_op_is(defining_op(sources[i]), IR_IS_MOVE) &&
          origins_of_move(ir_definition(sources[i]), &origins))
        byte_map_substitute(map, sources[i], origins);
  }
  return map;
}

/* The outer lanes must be at hand in whole blocks. */
static bool is_nested(struct byte_map map, struct nesting *nesting)
{
  unsigned size = nesting->size, outer_size = nesting->outer_size;
  if (map.size / size * outer_size > BYTE_MAP_MAX_SIZE || !IR_EXISTS(map.byte[0].source))
    return false;
  nesting->offset = (unsigned)map.byte[0].offset % outer_size / size * size;
  nesting->outer = byte_map_unwanted(map.size / size * outer_size);
  for (unsigned i = 0; i < map.size; i++)
    nesting->outer.byte[i / size * outer_size + nesting->offset + i % size] = map.byte[i];
  unsigned block = min_unsigned(nesting->outer.size, BLOCK);
  for (unsigned first = 0; first < nesting->outer.size; first += block) {
    struct origin start;
    if (!byte_map_is_run(byte_map_part(nesting->outer, first, block), &start) ||
        (unsigned)start.offset % block || !shape_of(start.source).is_vector ||
        !is_number(shape_of(start.source)))
      return false;
    for (unsigned i = 0; i < block; i++)
      nesting->outer.byte[first + i] = (struct origin){start.source, start.offset + (int)i};
  }
  return true;
}

static bool find_nesting(struct byte_map map, unsigned size, unsigned widest,
                         struct nesting *nesting)
{
  for (*nesting = (struct nesting){size, .outer_size = 2 * size}; nesting->outer_size <= widest;
       nesting->outer_size *= 2)
    if (is_nested(map, nesting))
      return true;
  return false;
}

/* A product of halves needs no extension at all. */
static bool extends_cheaply(ir_type outer, bool is_factor)
{
  return register_size(outer) &&
         (ir_shape_of(outer).kind == IR_UNSIGNED ||
          operation_cost(IR_SHR, outer, WITH_CONSTANT) <= register_count(outer) * COST_OPERATION ||
          (is_factor && prefers_instruction(IR_MUL_HALVES, outer)));
}

/* The mapped lanes, of the type `lane`, converted to `type`; or none. */
static ir_value converted_in_place(ir_builder at, struct byte_map map, struct ir_shape lane,
                                   ir_type type, bool is_factor)
{
  struct ir_shape result = ir_shape_of(type);
  struct nesting nesting;
  if (!find_nesting(map, lane.lane_size, result.kind == IR_FLOAT ? 4 : result.lane_size, &nesting))
    return NO_VALUE;
  ir_type outer = vector_type(lane.kind, nesting.outer_size, result.lanes);
  if (!extends_cheaply(outer, is_factor))
    return NO_VALUE;
  int64_t spare = 8L * (nesting.outer_size - nesting.size), below = 8L * nesting.offset;
  below = ir_big_endian() ? spare - below : below;
  ir_value lanes = assemble(at, nesting.outer, with_integer_lanes(outer, IR_UNSIGNED));
  if (lane.kind == IR_SIGNED || below == spare) {
    lanes = ir_build_bitcast(at, outer, with_number(at, IR_SHL, lanes, spare - below));
    lanes = with_number(at, IR_SHR, lanes, spare);
  } else {
    lanes = with_number(at, IR_SHR, lanes, below);
    lanes = with_number(at, IR_AND, lanes, low_bits(8 * nesting.size));
  }
  return convert(at, type, result.kind == IR_FLOAT ? as_integers(at, IR_SIGNED, lanes) : lanes);
}

static bool is_extension(ir_value value)
{
  if (defining_op(value) != IR_CONVERT)
    return false;
  struct ir_shape from = shape_of(defining_operand(value, 0));
  return from.is_vector && is_integer(from) && from.lane_size < shape_of(value).lane_size &&
         from.size <= BYTE_MAP_MAX_SIZE;
}

static bool is_only_a_factor(ir_value value)
{
  unsigned count;
  const ir_stmt *users = ir_users(value, &count);
  return count == 1 && (ir_opcode(*users) == IR_MUL ||
                        (ir_opcode(*users) == IR_BITCAST && is_only_a_factor(ir_result(*users))));
}

static ir_value extension_in_place(ir_stmt stmt)
{
  ir_value narrow = ir_operand(stmt, 0), result = ir_result(stmt);
  if (!ir_op_is(defining_op(narrow), IR_IS_MOVE) || !has_one_use(narrow))
    return NO_VALUE;
  return converted_in_place(ir_before(stmt), origins_through_moves(narrow), shape_of(narrow),
                            ir_type_of(result), is_only_a_factor(result));
}

/* ---- Every second lane of a computation on extended lanes ---- */

static bool is_uniform_or_constant(ir_value value)
{
  return !shape_of(value).is_vector || ir_is_constant(value) || IR_EXISTS(splat_scalar(value));
}

static bool rests_on_extensions(ir_value value, unsigned depth)
{
  enum ir_op op = defining_op(value);
  if (is_extension(value))
    return true;
  if (!depth ||
      !(is_integer_cast(value) ? op == IR_BITCAST
                               : ir_may_overflow(op) || ir_is_bitwise(op) || ir_is_shift(op)))
    return false;
  for (unsigned i = 0; i < ir_arity(op); i++) {
    ir_value operand = defining_operand(value, i);
    if (!is_uniform_or_constant(operand) && !((is_extension(operand) || has_one_use(operand)) &&
                                              rests_on_extensions(operand, depth - 1)))
      return false;
  }
  return true;
}

static struct byte_map every_second_lane(ir_value vector, unsigned first)
{
  struct ir_shape shape = shape_of(vector);
  struct byte_map all = byte_map_of(vector, 0, shape.size), map = byte_map_unwanted(shape.size / 2);
  for (unsigned i = 0; i < map.size; i++)
    map.byte[i] = all.byte[i + (i / shape.lane_size + first) * shape.lane_size];
  return map;
}

static ir_value half_of_work(ir_builder at, ir_value value, unsigned first, bool is_factor)
{
  struct ir_shape shape = shape_of(value);
  if (!shape.is_vector)
    return value;
  ir_type type = with_lanes(ir_type_of(value), shape.lanes / 2);
  if (ir_is_constant(value))
    return assemble(at, every_second_lane(value, first), type);
  if (IR_EXISTS(splat_scalar(value)))
    return build_splat(at, type, splat_scalar(value));
  enum ir_op op = defining_op(value);
  ir_value operands[2] = {defining_operand(value, 0)};
  if (op == IR_CONVERT) {
    struct byte_map map = every_second_lane(operands[0], first);
    ir_value lanes = converted_in_place(at, map, shape_of(operands[0]), type, is_factor);
    ir_type narrow = with_lanes(ir_type_of(operands[0]), shape.lanes / 2);
    return IR_EXISTS(lanes) ? lanes : convert(at, type, assemble(at, map, narrow));
  }
  for (unsigned i = 0; i < ir_arity(op); i++)
    operands[i] = half_of_work(at, defining_operand(value, i), first,
                               op == IR_MUL || (op == IR_BITCAST && is_factor));
  return op == IR_BITCAST ? ir_build_bitcast(at, type, operands[0])
                          : ir_build(at, op, type, operands);
}

/* Once for the even lanes and once for the odd, at most. */
static bool is_only_permuted(ir_value value)
{
  unsigned count;
  const ir_stmt *users = ir_users(value, &count);
  for (unsigned i = 0; i < count; i++)
    if (ir_opcode(users[i]) != IR_PERMUTE &&
        (ir_opcode(users[i]) != IR_BITCAST || !is_only_permuted(ir_result(users[i]))))
      return false;
  return count <= 2;
}

static ir_value alternate_lanes_of_work(ir_stmt extract)
{
  struct ir_shape shape = shape_of(ir_result(extract));
  if (defining_op(ir_operand(extract, 0)) != IR_PERMUTE || 2 * shape.size > BYTE_MAP_MAX_SIZE)
    return NO_VALUE;
  struct byte_map map = origins_through_moves(ir_result(extract));
  ir_value work = map.byte[0].source;
  if (!IR_EXISTS(work) || !is_integer(shape_of(work)) || shape_of(work).size != 2 * shape.size ||
      shape_of(work).lanes < 4 || !rests_on_extensions(work, MAX_DEPTH) ||
      !is_only_permuted(work) || !ir_same_loop(ir_definition(work), extract))
    return NO_VALUE;
  unsigned first = map.byte[0].offset != 0;
  return byte_maps_equal(map, every_second_lane(work, first))
             ? half_of_work(ir_before(extract), work, first, false)
             : NO_VALUE;
}

ir_value lanes_left_in_place(ir_stmt stmt, const struct options *options)
{
  (void)options;
  struct ir_shape shape = shape_of(ir_result(stmt));
  if (!shape.is_vector || !is_number(shape) || shape.lanes < 2)
    return NO_VALUE;
  if (ir_opcode(stmt) == IR_EXTRACT)
    return alternate_lanes_of_work(stmt);
  return is_extension(ir_result(stmt)) ? extension_in_place(stmt) : NO_VALUE;
}
