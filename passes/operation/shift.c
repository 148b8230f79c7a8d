#include "passes/operation/shift.h"

#include "passes/operation/build.h"
#include "passes/operation/shorthand.h"
#include "passes/target/target.h"

static int64_t count_in_lane(ir_value count, unsigned lane)
{
  return ir_constant_lane(count, lane) & (lane_bits(count) - 1);
}

static ir_value rotate_by_shifts(ir_builder at, enum ir_op op, ir_value value, ir_value count)
{
  int64_t bits, width = lane_bits(value);
  ir_value forward, back;
  if (uniform_constant(count, &bits)) {
    forward = int_constant(bits & (width - 1));
    back = int_constant((width - (bits & (width - 1))) & (width - 1));
  } else {
    count = as_integers(at, IR_UNSIGNED, count);
    ir_value in_range = ir_constant(ir_type_of(count), width - 1);
    forward = build_binary(at, IR_AND, count, in_range);
    back = build_binary(at, IR_AND, negated(at, count), in_range);
  }
  value = as_integers(at, IR_UNSIGNED, value);
  ir_value up = build_pair(at, IR_SHL, value, op == IR_ROTL ? forward : back);
  return build_binary(at, IR_OR, up, build_pair(at, IR_SHR, value, op == IR_ROTL ? back : forward));
}

static ir_value shift_by_splat(ir_builder at, enum ir_op op, ir_value value, ir_value count)
{
  return build_pair(at, op, value, splat_scalar(count));
}

static ir_value shift_signed(ir_builder at, enum ir_op op, ir_value value, ir_value count)
{
  value = as_integers(at, IR_UNSIGNED, value);
  ir_value sign = ir_constant(ir_type_of(value), (int64_t)(UINT64_C(1) << (lane_bits(value) - 1)));
  ir_value moved_sign = build_binary(at, op, sign, count);
  return flip_and_subtract(at, build_binary(at, op, value, count), moved_sign);
}

static ir_value shift_by_product(ir_builder at, enum ir_op op, ir_value value, ir_value count)
{
  (void)op;
  int64_t factors[IR_MAX_LANES];
  for (unsigned lane = shape_of(value).lanes; lane-- > 0;)
    factors[lane] = INT64_C(1) << count_in_lane(count, lane);
  value = as_integers(at, IR_UNSIGNED, value);
  return build_binary(at, IR_MUL, value, ir_constant_from_lanes(ir_type_of(value), factors));
}

/* A count of 0 has a factor that wraps to 0, so its lanes are put back. */
static ir_value shift_by_high_product(ir_builder at, enum ir_op op, ir_value value, ir_value count)
{
  (void)op;
  int64_t factors[IR_MAX_LANES], unshifted[IR_MAX_LANES], signs[IR_MAX_LANES], any_unshifted = 0;
  for (unsigned lane = shape_of(value).lanes; lane-- > 0;) {
    factors[lane] = INT64_C(1) << (lane_bits(value) - count_in_lane(count, lane));
    signs[lane] = factors[lane] / 2;
    any_unshifted |= unshifted[lane] = -(count_in_lane(count, lane) == 0);
  }
  ir_value bits = as_integers(at, IR_UNSIGNED, value);
  ir_type type = ir_type_of(bits);
  ir_value shifted = binary(at, IR_MUL_HIGH, bits, ir_constant_from_lanes(type, factors));
  if (any_unshifted)
    shifted = binary(at, IR_OR, shifted,
                     binary(at, IR_AND, bits, ir_constant_from_lanes(type, unshifted)));
  return shape_of(value).kind == IR_SIGNED
             ? flip_and_subtract(at, shifted, ir_constant_from_lanes(type, signs))
             : shifted;
}

/* The mask of the lanes whose count has `bit`; none if it is known to be empty. */
static ir_value lanes_with_bit(ir_builder at, ir_value count, int bit)
{
  if (!ir_is_constant(count)) {
    /* Bytes shift more cheaply in pairs, and what crosses over stays below the top bit. */
    struct ir_shape shape = shape_of(count);
    ir_type type = type_of_lanes(IR_UNSIGNED, max_unsigned(shape.lane_size, 2), shape.size);
    ir_value moved = build_pair(at, IR_SHL, ir_build_bitcast(at, type, count),
                                int_constant(lane_bits(count) - 1 - bit));
    return sign_mask(at, ir_build_bitcast(at, ir_type_of(count), moved));
  }
  int64_t lanes[IR_MAX_LANES], any = 0;
  for (unsigned lane = shape_of(count).lanes; lane-- > 0;)
    any |= lanes[lane] = -(ir_constant_lane(count, lane) >> bit & 1);
  return any ? ir_constant_from_lanes(with_integer_lanes(ir_type_of(count), IR_SIGNED), lanes)
             : NO_VALUE;
}

/* One conditional shift for each bit of the count. */
static ir_value shift_by_ladder(ir_builder at, enum ir_op op, ir_value value, ir_value count)
{
  for (int bit = 0; 1 << bit < lane_bits(value); bit++) {
    ir_value mask = lanes_with_bit(at, count, bit);
    if (IR_EXISTS(mask))
      value = select_lanes(at, mask, build_pair(at, op, value, int_constant(1 << bit)), value);
  }
  return value;
}

/* The complement of a negative lane shifts as unsigned. */
static ir_value shift_by_complement(ir_builder at, enum ir_op op, ir_value value, ir_value count)
{
  ir_value signs = as_integers(at, IR_UNSIGNED, sign_mask(at, value));
  value = binary(at, IR_XOR, as_integers(at, IR_UNSIGNED, value), signs);
  return binary(at, IR_XOR, build_pair(at, op, value, as_integers(at, IR_UNSIGNED, count)), signs);
}

ir_value each_lane_from_its_own(ir_builder at, ir_type type, const ir_value *vectors)
{
  struct ir_shape shape = ir_shape_of(type);
  struct byte_map map = byte_map_unwanted(shape.size);
  for (unsigned lane = 0; lane < shape.lanes; lane++) {
    struct byte_map bytes = byte_map_of(vectors[lane], lane * shape.lane_size, shape.lane_size);
    for (unsigned i = 0; i < bytes.size; i++)
      map.byte[lane * shape.lane_size + i] = bytes.byte[i];
  }
  return assemble(at, map, type);
}

/* Shifts the whole vector by each lane's constant, and takes that lane from it. */
static ir_value shift_by_each_constant(ir_builder at, enum ir_op op, ir_value value, ir_value count)
{
  /* GCC would shift the scalar instead, and insert each lane. */
  if (IR_EXISTS(splat_scalar(value)))
    return shift_by_ladder(at, op, value, count);
  ir_value by_constant[64] = {value}, shifted[BLOCK] = {NO_VALUE};
  for (unsigned lane = 0; lane < shape_of(value).lanes; lane++) {
    int64_t number = count_in_lane(count, lane);
    if (!IR_EXISTS(by_constant[number]))
      by_constant[number] = build_pair(at, op, value, int_constant(number));
    shifted[lane] = by_constant[number];
  }
  return each_lane_from_its_own(at, ir_type_of(value), shifted);
}

/* Shifts lanes of twice the size, once for each of their halves. */
static ir_value shift_in_pairs(ir_builder at, enum ir_op op, ir_value value, ir_value count)
{
  struct ir_shape shape = shape_of(value);
  int half = lane_bits(value);
  ir_type type = type_of_lanes(IR_UNSIGNED, 2 * shape.lane_size, shape.size);
  ir_value pairs = ir_build_bitcast(at, type, value), counts = ir_build_bitcast(at, type, count);
  ir_value low_counts = with_number(at, IR_AND, counts, low_bits(half));
  ir_value high_counts = with_number(at, IR_SHR, counts, half), low, high;
  if (op == IR_SHL) {
    low = with_number(at, IR_AND, binary(at, op, pairs, low_counts), low_bits(half));
    high = binary(at, op, with_number(at, IR_AND, pairs, ~low_bits(half)), high_counts);
  } else {
    low = binary(at, op, as_integers(at, shape.kind, with_number(at, IR_SHL, pairs, half)),
                 low_counts);
    low = with_number(at, IR_SHR, ir_build_bitcast(at, type, low), half);
    high = binary(at, op, as_integers(at, shape.kind, pairs), high_counts);
    high = with_number(at, IR_AND, ir_build_bitcast(at, type, high), ~low_bits(half));
  }
  return binary(at, IR_OR, low, high);
}

static shifter *shifter_for_constants(enum ir_op op, ir_type data)
{
  struct ir_shape shape = ir_shape_of(data);
  ir_type bits = with_integer_lanes(data, IR_UNSIGNED);
  if (op == IR_SHL && shape.lane_size < 8 && ir_target_supports(IR_MUL, data, data))
    return shift_by_product;
  if (op == IR_SHR && shape.lane_size == 2 && ir_target_supports(IR_MUL_HIGH, bits, bits))
    return shift_by_high_product;
  if (shape.size == BLOCK && shape.lane_size >= 4)
    return shift_by_each_constant;
  return shape.lanes >= 4 ? shift_by_ladder : NULL;
}

static shifter *targets_own(enum ir_op op, ir_type data, bool by_lanes)
{
  const struct target *target = current_target();
  return target->variable_shifter ? target->variable_shifter(op, data, by_lanes) : NULL;
}

static shifter *shifter_for_variables(enum ir_op op, ir_type data)
{
  struct ir_shape shape = ir_shape_of(data);
  shifter *own = targets_own(op, data, true);
  if (own)
    return own;
  /* On a few lanes, scalars are as quick. */
  if (shape.lanes < 8)
    return NULL;
  if (shape.lane_size > 2)
    return shift_by_ladder;
  ir_type pairs = type_of_lanes(shape.kind, 2 * shape.lane_size, shape.size);
  if (ir_target_supports(op, pairs, pairs))
    return shift_in_pairs;
  bool keeps_sign = op == IR_SHR && shape.kind == IR_SIGNED;
  bool is_easier_unsigned =
      shape.lane_size == 1 || targets_own(op, with_integer_lanes(data, IR_UNSIGNED), true);
  return keeps_sign && is_easier_unsigned ? shift_by_complement : shift_by_ladder;
}

static shifter *shifter_for(enum ir_op op, ir_type data, ir_value count)
{
  struct ir_shape shape = ir_shape_of(data);
  bool keeps_sign = op == IR_SHR && shape.kind == IR_SIGNED;
  if (op == IR_ROTL || op == IR_ROTR) {
    if (ir_is_constant(count))
      return rotate_by_shifts;
    bool by_lanes = shape_of(count).is_vector && !IR_EXISTS(splat_scalar(count));
    shifter *own = targets_own(op, data, by_lanes);
    bool shifts_by_ladder = by_lanes && !gcc_has_operation(IR_SHL, data, count) &&
                            shifter_for_variables(IR_SHL, data) == shift_by_ladder;
    return own ? own : shifts_by_ladder ? shift_by_ladder : rotate_by_shifts;
  }
  if (!shape_of(count).is_vector)
    return keeps_sign ? shift_signed : NULL;
  if (IR_EXISTS(splat_scalar(count)))
    return shift_by_splat;
  /* Such a shift takes a sequence even by one count, so two scalars are quicker. */
  if (keeps_sign && shape.lane_size == 8 && shape.lanes == 2)
    return NULL;
  return (ir_is_constant(count) ? shifter_for_constants : shifter_for_variables)(op, data);
}

bool shift_has_sequence(enum ir_op op, ir_type data, ir_value count)
{
  return shifter_for(op, data, count) != NULL;
}

ir_value build_shift_sequence(ir_builder at, enum ir_op op, ir_value value, ir_value count)
{
  return shifter_for(op, ir_type_of(value), count)(at, op, value, count);
}
