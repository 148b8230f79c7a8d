/* Converts lanes through a route of types, each step of which keeps, doubles or halves their size:

     u8 -> u16 -> i32 -> float        double -> i32 -> i16 -> i8

   A step is the target's conversion, an unpack or a pack; where it has none, scalars. */
#include "passes/split/convert.h"

#include "passes/analysis/values.h"
#include "passes/shuffle/assemble.h"
#include "passes/target/target.h"
#include "plugin/ir/cpu.h"

enum { MAX_ROUTE = 6 };

struct route {
  const struct splitter *splitter;
  ir_builder at;
  ir_value source;
  unsigned length;
  ir_type lane[MAX_ROUTE];
};

static converter *targets_converter(ir_type to, ir_type from)
{
  return current_target()->converter ? current_target()->converter(to, from) : NULL;
}

static void add_stop(struct route *route, ir_type lane)
{
  if (!ir_types_match(route->lane[route->length - 1], lane))
    route->lane[route->length++] = lane;
}

/* Integers extend by the signedness of their source. */
static void add_integer_stops(struct route *route, ir_type goal)
{
  struct ir_shape from = ir_shape_of(route->lane[route->length - 1]);
  unsigned size = ir_shape_of(goal).size;
  for (unsigned step = 2 * from.size; step < size; step *= 2)
    add_stop(route, ir_scalar_type(from.kind, step));
  /* No plan takes bytes from eight registers at once. */
  if (from.size == 8 && size == 1)
    add_stop(route, ir_scalar_type(from.kind, 4));
  add_stop(route, goal);
}

/* No route rounds twice: 64-bit integers go in one step, and so do doubles to half floats. An int
   that is inexact as a float is too large for a half. */
static void plan_route(struct route *route, ir_type goal)
{
  struct ir_shape from = ir_shape_of(route->lane[0]), to = ir_shape_of(goal);
  ir_type int32 = ir_scalar_type(IR_SIGNED, 4);
  bool passes_floats = ir_is_half_float(route->lane[0])
                           ? !ir_is_half_float(goal)
                           : ir_is_half_float(goal) && is_integer(from) && from.size <= 4;
  ir_type floats = ir_scalar_type(IR_FLOAT, 4);
  if (passes_floats && !ir_types_match(goal, floats) &&
      targets_converter(with_lanes(ir_is_half_float(goal) ? goal : route->lane[0], 4),
                        with_lanes(floats, 4))) {
    if (is_integer(from) && from.size < 4)
      add_integer_stops(route, int32);
    add_stop(route, floats);
    if (is_integer(to) && to.size < 4)
      add_stop(route, int32);
  } else if (is_integer(from) && is_integer(to))
    add_integer_stops(route, goal);
  else if (is_integer(from) && from.size < 4 && to.size >= 4)
    add_integer_stops(route, int32);
  else if (is_integer(to) && to.size < 4 && from.size >= 4)
    add_stop(route, int32);
  /* A target may convert only between lanes of one size. */
  ir_type last = route->lane[route->length - 1], int64 = ir_scalar_type(IR_SIGNED, 8);
  if (ir_types_match(last, int32) && to.kind == IR_FLOAT && to.size == 8 &&
      !ir_target_supports(IR_UNPACK_FIRST, with_lanes(goal, 2), with_lanes(int32, 4)) &&
      ir_target_supports(IR_CONVERT, with_lanes(goal, 2), with_lanes(int64, 2)))
    add_stop(route, int64);
  add_stop(route, goal);
}

static ir_value lanes_at(const struct route *route, unsigned stop, unsigned first, unsigned lanes);

static ir_type type_at(const struct route *route, unsigned stop, unsigned lanes)
{
  return with_lanes(route->lane[stop], lanes);
}

/* What a step to `stop` gives: an integer keeps the signedness by which it was extended. */
static ir_type step_result(const struct route *route, unsigned from, unsigned stop, unsigned lanes)
{
  struct ir_shape before = ir_shape_of(route->lane[from]);
  ir_type type = type_at(route, stop, lanes);
  return is_integer(before) && is_integer(ir_shape_of(type)) ? with_integer_lanes(type, before.kind)
                                                             : type;
}

/* `value`, followed by zeros up to `lanes`. Zeros convert without a trap. */
static ir_value padded(const struct route *route, ir_value value, unsigned lanes)
{
  struct ir_shape shape = shape_of(value);
  struct byte_map map = byte_map_unwanted(lanes * shape.lane_size),
                  bytes = byte_map_of(value, 0, shape.size);
  for (unsigned i = 0; i < map.size; i++)
    map.byte[i] = i < shape.size ? bytes.byte[i] : (struct origin){{NULL}, 0};
  return assemble(route->at, map, with_lanes(ir_type_of(value), lanes));
}

/* `lanes` at a stop, at the start of a vector of `room` lanes. */
static ir_value lanes_in_room(const struct route *route, unsigned stop, unsigned first,
                              unsigned lanes, unsigned room)
{
  ir_value value = lanes_at(route, stop, first, lanes);
  return lanes < room ? padded(route, value, room) : value;
}

static ir_value first_lanes(const struct route *route, ir_value value, unsigned lanes)
{
  return shape_of(value).lanes == lanes
             ? value
             : ir_build_extract(route->at, with_lanes(ir_type_of(value), lanes), value, 0);
}

static ir_value by_conversion(const struct route *route, unsigned stop, unsigned first,
                              unsigned lanes, unsigned room)
{
  /* Several extensions may be one instruction. */
  bool all_integers =
      is_integer(ir_shape_of(route->lane[0])) && is_integer(ir_shape_of(route->lane[stop]));
  for (unsigned from = all_integers ? 0 : stop - 1; from < stop; from++) {
    ir_type result = step_result(route, from, stop, room);
    ir_type source = type_at(route, from, room);
    if (is_forced(route->splitter, source))
      continue;
    converter *own = targets_converter(result, source);
    if (own)
      return own(route->at, result, lanes_in_room(route, from, first, lanes, room));
    if (ir_target_supports(IR_CONVERT, result, source))
      return build_conversion(route->at, result, lanes_in_room(route, from, first, lanes, room));
  }
  return (ir_value){NULL};
}

static ir_value by_unpacking(const struct route *route, unsigned stop, unsigned first,
                             unsigned lanes, unsigned room)
{
  ir_type result = step_result(route, stop - 1, stop, room);
  bool has_pair = lanes == room && shape_of(route->source).lanes >= 2 * lanes;
  enum ir_op op = has_pair && first & lanes ? IR_UNPACK_SECOND : IR_UNPACK_FIRST;
  if (!ir_target_supports(op, result, type_at(route, stop - 1, 2 * room)))
    return (ir_value){NULL};
  ir_value narrow = has_pair ? lanes_at(route, stop - 1, first & ~lanes, 2 * lanes)
                             : lanes_in_room(route, stop - 1, first, lanes, 2 * room);
  return build_unary(route->at, op, result, narrow);
}

static ir_value by_packing(const struct route *route, unsigned stop, unsigned first, unsigned lanes,
                           unsigned room)
{
  ir_type result = type_at(route, stop, room);
  unsigned half = room / 2;
  if (half < 2 || !ir_target_supports(IR_PACK, result, type_at(route, stop - 1, half)))
    return (ir_value){NULL};
  ir_value low = lanes_in_room(route, stop - 1, first, min_unsigned(lanes, half), half);
  ir_value high = lanes == room ? lanes_at(route, stop - 1, first + half, half) : low;
  return ir_build(route->at, IR_PACK, result, (ir_value[]){low, high});
}

/* Truncation only moves bytes. */
static ir_value by_moving_bytes(const struct route *route, unsigned stop, unsigned first,
                                unsigned lanes)
{
  unsigned wide = ir_shape_of(route->lane[stop - 1]).size,
           narrow = ir_shape_of(route->lane[stop]).size;
  unsigned at_once =
      min_unsigned(lanes, piece_lanes(route->splitter, type_at(route, stop - 1, lanes)));
  struct byte_map map = byte_map_unwanted(lanes * narrow);
  for (unsigned done = 0; done < lanes; done += at_once) {
    struct byte_map bytes =
        byte_map_of(lanes_at(route, stop - 1, first + done, at_once), 0, at_once * wide);
    for (unsigned i = 0; i < at_once * narrow; i++)
      map.byte[done * narrow + i] =
          bytes.byte[i / narrow * wide + i % narrow + (ir_big_endian() ? wide - narrow : 0)];
  }
  return assemble(route->at, map, type_at(route, stop, lanes));
}

static ir_value by_vector_step(const struct route *route, unsigned stop, unsigned first,
                               unsigned lanes)
{
  struct ir_shape from = ir_shape_of(route->lane[stop - 1]), to = ir_shape_of(route->lane[stop]);
  bool integers = is_integer(from) && is_integer(to);
  if (integers && from.size == to.size)
    return lanes_at(route, stop - 1, first, lanes);
  /* A short vector may have to borrow a whole register's instruction. */
  for (unsigned room = lanes; room == lanes || room * to.size <= BLOCK; room *= 2) {
    /* Whole registers take fewer loads than their halves. */
    bool unpacks = current_target()->extends_upper_half && integers && to.size == 2 * from.size &&
                   lanes * to.size == BLOCK && shape_of(route->source).lanes >= 2 * lanes;
    ir_value value = unpacks ? by_unpacking(route, stop, first, lanes, room)
                             : by_conversion(route, stop, first, lanes, room);
    if (!IR_EXISTS(value) && integers && to.size < from.size)
      return by_moving_bytes(route, stop, first, lanes);
    if (!IR_EXISTS(value) && to.size == 2 * from.size)
      value = by_unpacking(route, stop, first, lanes, room);
    if (!IR_EXISTS(value) && from.size == 2 * to.size)
      value = by_packing(route, stop, first, lanes, room);
    if (IR_EXISTS(value))
      return first_lanes(route, value, lanes);
  }
  return (ir_value){NULL};
}

static ir_value lanes_at(const struct route *route, unsigned stop, unsigned first, unsigned lanes)
{
  ir_type type = type_at(route, stop, lanes);
  if (stop == 0)
    return slice_of(route->splitter, route->at, route->source, first, lanes);
  if (lanes == 1) {
    ir_value scalar = lanes_at(route, 0, first, 1);
    /* Too large a float is undefined as a narrow integer; by way of 32 bits it wraps, as in a
     * vector. */
    if (shape_of(scalar).kind == IR_FLOAT && stop > 1)
      scalar = lanes_at(route, stop - 1, first, 1);
    return build_unary(route->at, IR_CONVERT, type, scalar);
  }

  ir_value value = by_vector_step(route, stop, first, lanes);
  if (IR_EXISTS(value))
    return ir_build_bitcast(route->at, type, value);
  bool has_halves = ir_shape_of(type).size > BLOCK ||
                    (lanes > 2 && targets_converter(type_at(route, stop, lanes / 2),
                                                    type_at(route, stop - 1, lanes / 2)));
  unsigned each = has_halves ? lanes / 2 : 1;
  ir_value *parts = IR_NEW(ir_value, lanes / each);
  for (unsigned i = 0; i < lanes / each; i++)
    parts[i] = lanes_at(route, stop, first + i * each, each);
  return ir_build_construct(route->at, type, parts, lanes / each);
}

ir_value convert_lanes(const struct splitter *splitter, ir_builder at, ir_value source,
                       unsigned first, ir_type type)
{
  struct route route = {splitter, at, source, 1, {ir_lane_type(data_type(ir_type_of(source)))}};
  plan_route(&route, ir_lane_type(type));
  return ir_build_bitcast(at, type,
                          lanes_at(&route, route.length - 1, first, ir_shape_of(type).lanes));
}
