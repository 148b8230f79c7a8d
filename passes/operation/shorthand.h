/* Short names for the statements that passes often build. */
#ifndef LANEWISE_SHORTHAND_H
#define LANEWISE_SHORTHAND_H

#include "passes/analysis/values.h"
#include "passes/shuffle/assemble.h"

#define NO_VALUE ((ir_value){0})

/* For up to 64 bits. */
static inline int64_t low_bits(unsigned count)
{
  return count < 64 ? (int64_t)((UINT64_C(1) << count) - 1) : -1;
}

/* The low `size` bytes, as a signed number. */
static inline int64_t sign_extended(uint64_t bits, unsigned size)
{
  unsigned spare = 64 - 8 * size;
  return (int64_t)(bits << spare) >> spare;
}

static inline int64_t exponent_mask(unsigned size)
{
  return low_bits(8 * size - 1) & ~low_bits(size == 8 ? 52 : size == 4 ? 23 : 10);
}

static inline ir_type unsigned_type(unsigned size) { return ir_scalar_type(IR_UNSIGNED, size); }

static inline ir_type vector_type(enum ir_kind kind, unsigned lane_size, unsigned lanes)
{
  return ir_vector_type(ir_scalar_type(kind, lane_size), lanes);
}

/* A type for moving `size` bytes at once. */
static inline ir_type chunk_type(unsigned size)
{
  return size <= 8 ? unsigned_type(size) : vector_type(IR_UNSIGNED, 8, size / 8);
}

static inline ir_value zero(ir_type type) { return ir_constant(type, 0); }

static inline ir_value binary(ir_builder at, enum ir_op op, ir_value a, ir_value b)
{
  ir_type type = ir_is_comparison(op) ? ir_truth_type(ir_type_of(a)) : ir_type_of(a);
  return ir_build(at, op, type, (ir_value[]){a, b});
}

static inline ir_value with_number(ir_builder at, enum ir_op op, ir_value a, int64_t number)
{
  bool changes_nothing = op == IR_MUL ? number == 1 : (op == IR_ADD || ir_is_shift(op)) && !number;
  if (changes_nothing)
    return a;
  return binary(at, op, a, ir_constant(ir_is_shift(op) ? unsigned_type(4) : ir_type_of(a), number));
}

static inline ir_value negated(ir_builder at, ir_value value)
{
  return binary(at, IR_SUB, zero(ir_type_of(value)), value);
}

/* `total` may be none, for a start. */
static inline ir_value accumulate(ir_builder at, enum ir_op op, ir_value total, ir_value term)
{
  return IR_EXISTS(total) ? binary(at, op, total, term) : term;
}

static inline ir_value has_any_of(ir_builder at, ir_value number, int64_t bits)
{
  return with_number(at, IR_NE, with_number(at, IR_AND, number, bits), 0);
}

static inline ir_value choose(ir_builder at, ir_value truth, ir_value if_true, ir_value if_false)
{
  return ir_build(at, IR_SELECT, ir_type_of(if_true), (ir_value[]){truth, if_true, if_false});
}

static inline ir_value convert(ir_builder at, ir_type type, ir_value value)
{
  if (ir_types_match(type, ir_type_of(value)))
    return value;
  struct ir_shape to = ir_shape_of(type), from = shape_of(value);
  if (to.is_vector && to.size == from.size && (to.kind == IR_FLOAT) == (from.kind == IR_FLOAT))
    return ir_build_bitcast(at, type, value);
  return ir_build(at, IR_CONVERT, type, &value);
}

/* The value's bytes as integers of its own lane size. */
static inline ir_value as_integers(ir_builder at, enum ir_kind kind, ir_value value)
{
  return ir_build_bitcast(at, with_integer_lanes(ir_type_of(value), kind), value);
}

/* -1 where `truth` holds, and 0 elsewhere. */
static inline ir_value spread(ir_builder at, ir_type type, ir_value truth)
{
  if (ir_shape_of(type).is_vector)
    return choose(at, truth, ir_constant(type, -1), zero(type));
  return build_unary(at, IR_NEG, type, convert(at, type, truth));
}

/* A scalar stands for itself in every lane. */
static inline ir_value lane_of(ir_builder at, ir_value value, unsigned lane)
{
  struct ir_shape shape = shape_of(value);
  return shape.is_vector
             ? ir_build_extract(at, ir_lane_type(ir_type_of(value)), value, lane * shape.lane_size)
             : value;
}

/* None, or a scalar, stays as it is. */
static inline ir_value lanes_of(ir_builder at, ir_value value, unsigned first, unsigned count)
{
  if (!IR_EXISTS(value) || !shape_of(value).is_vector || shape_of(value).lanes == count)
    return value;
  return ir_build_extract(at, ir_vector_type(ir_lane_type(ir_type_of(value)), count), value,
                          first * shape_of(value).lane_size);
}

/* The `size` bytes at `offset`, a multiple of `size`, as their chunk_type. */
static inline ir_value chunk_of(ir_builder at, ir_value vector, unsigned offset, unsigned size)
{
  unsigned whole = shape_of(vector).size, lane_size = min_unsigned(size, 8);
  if (size == whole)
    return ir_build_bitcast(at, chunk_type(size), vector);
  if (whole / lane_size > IR_MAX_LANES)
    return ir_build_extract(at, chunk_type(size), vector, offset);
  vector = ir_build_bitcast(at, vector_type(IR_UNSIGNED, lane_size, whole / lane_size), vector);
  return ir_build_extract(at, chunk_type(size), vector, offset);
}

/* The bytes of `count` values of one type, scalars or vectors, as a `type`. */
static inline ir_value join(ir_builder at, ir_type type, const ir_value *parts, unsigned count)
{
  if (count == 1)
    return ir_build_bitcast(at, type, parts[0]);
  ir_type whole =
      ir_vector_type(ir_lane_type(ir_type_of(parts[0])), count * shape_of(parts[0]).lanes);
  return ir_build_bitcast(at, type, ir_build_construct(at, whole, parts, count));
}

/* The value's bytes and then zeros, as a `type` of at most 16 times its size. */
static inline ir_value pad(ir_builder at, ir_type type, ir_value value)
{
  unsigned size = shape_of(value).size, count = ir_shape_of(type).size / size;
  if (count == 1)
    return ir_build_bitcast(at, type, value);
  ir_value parts[16] = {ir_build_bitcast(at, chunk_type(size), value)};
  for (unsigned i = 1; i < count; i++)
    parts[i] = zero(chunk_type(size));
  return join(at, type, parts, count);
}

static inline ir_value splat(ir_builder at, ir_value scalar, unsigned lanes)
{
  return build_splat(at, ir_vector_type(ir_type_of(scalar), lanes), scalar);
}

/* {0, step, 2 * step, ...} */
static inline ir_value ramp(ir_type type, int64_t step)
{
  int64_t lanes[IR_MAX_LANES];
  for (unsigned lane = 0; lane < ir_shape_of(type).lanes; lane++)
    lanes[lane] = lane * step;
  return ir_constant_from_lanes(type, lanes);
}

#endif
