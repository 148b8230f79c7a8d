/* Short ways to ask about values and to name types. */
#ifndef LANEWISE_VALUES_H
#define LANEWISE_VALUES_H

#include "passes/analysis/origin.h"

/* Every target with vectors has registers of this many bytes. Wider ones are blocks of this size,
   which many instructions cannot leave. */
enum { BLOCK = 16 };

static inline unsigned min_unsigned(unsigned a, unsigned b) { return a < b ? a : b; }
static inline unsigned max_unsigned(unsigned a, unsigned b) { return a > b ? a : b; }

static inline struct ir_shape shape_of(ir_value value) { return ir_shape_of(ir_type_of(value)); }

static inline int lane_bits(ir_value value) { return 8 * (int)shape_of(value).lane_size; }

static inline bool is_integer(struct ir_shape shape)
{
  return shape.kind == IR_SIGNED || shape.kind == IR_UNSIGNED;
}

static inline bool is_number(struct ir_shape shape)
{
  return is_integer(shape) || shape.kind == IR_FLOAT;
}

/* IR_OPAQUE for a value that no statement defines. */
static inline enum ir_op defining_op(ir_value value)
{
  ir_stmt definition = ir_definition(value);
  return IR_EXISTS(definition) ? ir_opcode(definition) : IR_OPAQUE;
}

static inline ir_value defining_operand(ir_value value, unsigned index)
{
  return ir_operand(ir_definition(value), index);
}

/* Does it only change the size or the sign of a vector's integer lanes? */
static inline bool is_integer_cast(ir_value value)
{
  enum ir_op op = defining_op(value);
  if (op != IR_BITCAST && op != IR_CONVERT)
    return false;
  struct ir_shape to = shape_of(value), from = shape_of(defining_operand(value, 0));
  return is_integer(to) && is_integer(from) && from.is_vector && from.lanes == to.lanes;
}

/* `lanes` of the lanes of `type`; one is a scalar. */
static inline ir_type with_lanes(ir_type type, unsigned lanes)
{
  return lanes == 1 ? ir_lane_type(type) : ir_vector_type(ir_lane_type(type), lanes);
}

/* A type of `size` bytes in lanes of `lane_size`; one lane is a scalar. */
static inline ir_type type_of_lanes(enum ir_kind kind, unsigned lane_size, unsigned size)
{
  return with_lanes(ir_scalar_type(kind, lane_size), size / lane_size);
}

/* A truth vector's mask type, and any other type as it is. */
static inline ir_type data_type(ir_type type)
{
  struct ir_shape shape = ir_shape_of(type);
  return shape.kind == IR_TRUTH && shape.is_vector ? ir_truth_lanes_type(type) : type;
}

/* The integer type with the lanes of `type`. */
static inline ir_type with_integer_lanes(ir_type type, enum ir_kind kind)
{
  struct ir_shape shape = ir_shape_of(type);
  ir_type lane = ir_scalar_type(kind, shape.lane_size);
  return shape.is_vector ? ir_vector_type(lane, shape.lanes) : lane;
}

/* Is `value` a constant with the same bits in each lane? */
static inline bool uniform_constant(ir_value value, int64_t *bits)
{
  if (!ir_is_constant(value))
    return false;
  *bits = ir_constant_lane(value, 0);
  for (unsigned lane = shape_of(value).lanes; lane-- > 1;)
    if (ir_constant_lane(value, lane) != *bits)
      return false;
  return true;
}

/* Is each lane of `value` the constant `bits`, cut to the lane's size? */
static inline bool is_splat_of(ir_value value, int64_t bits)
{
  int64_t actual;
  return uniform_constant(value, &actual) &&
         (uint64_t)(actual ^ bits) << (64 - 8 * shape_of(value).lane_size) == 0;
}

/* The scalar in all lanes of a constant or a constructor, or none. */
static inline ir_value splat_scalar(ir_value vector)
{
  int64_t bits;
  if (uniform_constant(vector, &bits))
    return ir_constant(ir_lane_type(ir_type_of(vector)), bits);
  ir_stmt definition = ir_definition(vector);
  bool is_splat = defining_op(vector) == IR_CONSTRUCT &&
                  ir_operand_count(definition) == shape_of(vector).lanes &&
                  !shape_of(ir_operand(definition, 0)).is_vector;
  for (unsigned lane = shape_of(vector).lanes; is_splat && lane-- > 1;)
    is_splat = IR_SAME(ir_operand(definition, lane), ir_operand(definition, 0));
  return is_splat ? ir_operand(definition, 0) : (ir_value){NULL};
}

/* The vector that `value` is a bitcast or a copy of, as far back as that goes. */
static inline ir_value without_bitcasts(ir_value value)
{
  for (unsigned depth = 0; depth < 8 && defining_op(value) == IR_BITCAST &&
                           shape_of(defining_operand(value, 0)).is_vector;
       depth++)
    value = defining_operand(value, 0);
  return value;
}

/* Are two vectors of one size known to hold the same bytes, under whatever types? */
static inline bool same_bytes(ir_value a, ir_value b)
{
  a = without_bitcasts(a);
  b = without_bitcasts(b);
  if (defining_op(a) == IR_BITCAST && defining_op(b) == IR_BITCAST &&
      IR_SAME(defining_operand(a, 0), defining_operand(b, 0)))
    return true;
  if (!ir_is_constant(a) || !ir_is_constant(b) || !is_number(shape_of(a)) ||
      !is_number(shape_of(b)))
    return IR_SAME(a, b);
  unsigned size = shape_of(a).size;
  return byte_maps_equal(byte_map_of(a, 0, size), byte_map_of(b, 0, size));
}

/* The operand by which ir_target_supports tells an operation's forms apart. */
static inline unsigned telling_operand(enum ir_op op) { return ir_is_shift(op) ? 1 : 0; }

static inline ir_value build_unary(ir_builder at, enum ir_op op, ir_type type, ir_value operand)
{
  return ir_build(at, op, type, &operand);
}

/* The result has the type of `a`. */
static inline ir_value build_binary(ir_builder at, enum ir_op op, ir_value a, ir_value b)
{
  return ir_build(at, op, ir_type_of(a), (ir_value[]){a, b});
}

static inline ir_value int_constant(int64_t number)
{
  return ir_constant(ir_scalar_type(IR_SIGNED, 4), number);
}

#endif
