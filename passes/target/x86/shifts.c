/* Shifts and rotations by a count for each lane, where GCC has no pattern for them. */
#include "passes/target/x86/x86.h"

#include <stdio.h>

#include "passes/operation/shift.h"
#include "passes/operation/shorthand.h"

/* SSE reads one count for all lanes from a register's first 8 bytes. */
static ir_value shift_all_by_lane(ir_builder at, enum ir_op op, ir_value value, ir_value count,
                                  unsigned lane)
{
  static const char *const names[2][3] = {{"pslld128", "psrld128", "psrad128"},
                                          {"psllq128", "psrlq128"}};
  struct ir_shape shape = shape_of(value);
  struct byte_map map = byte_map_unwanted(BLOCK),
                  bytes = byte_map_of(count, lane * shape.lane_size, shape.lane_size);
  for (unsigned i = 0; i < 8; i++)
    map.byte[i] = i < bytes.size ? bytes.byte[i] : (struct origin){NO_VALUE, 0};
  unsigned direction = op == IR_SHL ? 0 : 1 + (shape.kind == IR_SIGNED);
  return ir_build_target_call(at, names[shape.lane_size == 8][direction],
                              (ir_value[]){value, assemble(at, map, ir_type_of(count))});
}

static ir_value shift_by_each_count(ir_builder at, enum ir_op op, ir_value value, ir_value count)
{
  ir_value shifted[BLOCK];
  for (unsigned lane = 0; lane < shape_of(value).lanes; lane++)
    shifted[lane] = shift_all_by_lane(at, op, value, count, lane);
  return each_lane_from_its_own(at, ir_type_of(value), shifted);
}

/* For what takes a count modulo the lanes' size anyway. */
static ir_value without_modulo(ir_builder at, ir_value count)
{
  bool is_masked =
      defining_op(count) == IR_AND && is_splat_of(defining_operand(count, 1), lane_bits(count) - 1);
  return as_integers(at, IR_UNSIGNED, is_masked ? defining_operand(count, 0) : count);
}

/* Adds the `field` of each lane, which starts at bit `first`, to the exponent of a float. */
static ir_value scaled(ir_builder at, int64_t float_bits, ir_value lanes, int64_t field, int first)
{
  const int fraction_bits = 23;
  ir_value exponents = with_number(at, IR_SHL, with_number(at, IR_AND, lanes, field << first),
                                   fraction_bits - first);
  ir_value floats = with_number(at, IR_ADD, exponents, float_bits);
  return as_integers(at, IR_UNSIGNED, ir_build_target_call(at, "cvttps2dq", &floats));
}

/* For lanes of 2 or 4 bytes. Every power converts exactly, and so raises no exception: 2^31 only
   as a negative number. */
static ir_value powers_of_two(ir_builder at, ir_value count)
{
  const int64_t one = 0x3f800000, minus_one = 0xbf800000;
  count = without_modulo(at, count);
  ir_type type = ir_type_of(count);
  unsigned size = shape_of(count).size;
  if (shape_of(count).lane_size == 4)
    return negated(at, scaled(at, minus_one, count, 31, 0));
  if (x86_has(IR_SSSE3)) {
    uint8_t table[2 * BLOCK], twice[2 * BLOCK];
    for (unsigned i = 0; i < size; i++) {
      table[i] = (uint8_t)(1 << i % BLOCK);
      twice[i] = (uint8_t)(i % BLOCK & ~1U);
    }
    ir_value indices = call_builtin(
        at, "pshufb%s", count,
        (ir_value[]){with_number(at, IR_AND, count, 15), ir_constant_from_bytes(type, twice)});
    indices = with_number(at, IR_XOR, ir_build_bitcast(at, type, indices), 0x800);
    return ir_build_bitcast(
        at, type,
        call_builtin(at, "pshufb%s", count,
                     (ir_value[]){ir_constant_from_bytes(type, table), indices}));
  }
  ir_value pairs = ir_build_bitcast(at, type_of_lanes(IR_UNSIGNED, 4, size), count);
  ir_value high = with_number(at, IR_SHL, scaled(at, one, pairs, 15, 16), 16);
  return ir_build_bitcast(at, type, binary(at, IR_OR, high, scaled(at, one, pairs, 15, 0)));
}

static ir_value shift_by_power(ir_builder at, enum ir_op op, ir_value value, ir_value count)
{
  (void)op;
  ir_value powers = powers_of_two(at, count);
  return is_splat_of(value, 1) ? powers
                               : binary(at, IR_MUL, as_integers(at, IR_UNSIGNED, value), powers);
}

/* A count of 0 gives a factor of 1, and so nothing; those lanes are put back. */
static ir_value shift_by_reciprocal(ir_builder at, enum ir_op op, ir_value value, ir_value count)
{
  (void)op;
  count = as_integers(at, IR_UNSIGNED, count);
  ir_value shifted = binary(at, IR_MUL_HIGH, value, powers_of_two(at, negated(at, count)));
  ir_value stays = spread(at, ir_type_of(value), with_number(at, IR_EQ, count, 0));
  return binary(at, IR_OR, shifted, binary(at, IR_AND, value, stays));
}

/* The halves of a product with a power of two are the two parts of a rotation. */
static ir_value rotate_by_power(ir_builder at, enum ir_op op, ir_value value, ir_value count)
{
  ir_value powers =
      powers_of_two(at, op == IR_ROTL ? count : negated(at, without_modulo(at, count)));
  value = as_integers(at, IR_UNSIGNED, value);
  if (shape_of(value).lane_size == 2) {
    ir_value low = binary(at, IR_MUL, value, powers);
    return binary(at, IR_OR, low, binary(at, IR_MUL_HIGH, value, powers));
  }
  ir_type pairs = type_of_lanes(IR_UNSIGNED, 8, BLOCK), type = ir_type_of(value);
  struct byte_map halves[] = {byte_map_unwanted(BLOCK), byte_map_unwanted(BLOCK)};
  for (unsigned odd = 0; odd < 2; odd++) {
    ir_value factors[] = {value, powers};
    for (unsigned i = 0; i < 2 && odd; i++)
      factors[i] = ir_build_bitcast(
          at, type, with_number(at, IR_SHR, ir_build_bitcast(at, pairs, factors[i]), 32));
    ir_value products = ir_build(at, IR_WIDEN_MUL_EVEN, pairs, factors);
    for (unsigned i = 0; i < BLOCK; i++)
      halves[i / 4 % 2].byte[(i & ~4U) + 4 * odd] = (struct origin){products, (int)i};
  }
  ir_value low = assemble(at, halves[0], type);
  return binary(at, IR_OR, low, assemble(at, halves[1], type));
}

static ir_value rotate_by_lanes(ir_builder at, enum ir_op op, ir_value value, ir_value count)
{
  struct ir_shape shape = shape_of(value);
  ir_type type = with_integer_lanes(ir_type_of(value), IR_UNSIGNED);
  count = shape_of(count).is_vector ? convert(at, type, without_modulo(at, count))
                                    : build_splat(at, type, convert(at, ir_lane_type(type), count));
  char name[32];
  (void)snprintf(name, sizeof name, "pro%cv%c%u_mask", op == IR_ROTL ? 'l' : 'r',
                 shape.lane_size == 4 ? 'd' : 'q', 8 * shape.size);
  ir_value rotated =
      ir_build_target_call(at, name, (ir_value[]){value, count, zero(type), int_constant(-1)});
  return ir_build_bitcast(at, type, rotated);
}

static shifter *rotator_for(ir_type data, bool by_lanes)
{
  struct ir_shape shape = ir_shape_of(data);
  if (shape.lane_size >= 4 &&
      x86_has(shape.size == 4 * BLOCK ? IR_AVX512F : IR_AVX512F | IR_AVX512VL))
    return rotate_by_lanes;
  bool multiplies = shape.lane_size == 2
                        ? !x86_has(IR_AVX512BW | IR_AVX512VL) && shape.size <= 2 * BLOCK
                        : shape.lane_size == 4 && !x86_has(IR_AVX2);
  return by_lanes && multiplies ? rotate_by_power : NULL;
}

shifter *x86_variable_shifter(enum ir_op op, ir_type data, bool by_lanes)
{
  struct ir_shape shape = ir_shape_of(data);
  if (shape.size < BLOCK || register_size(data) != shape.size)
    return NULL;
  if (op == IR_ROTL || op == IR_ROTR)
    return rotator_for(data, by_lanes);
  if (shape.lane_size == 2 && shape.size <= 2 * BLOCK)
    return op == IR_SHL                                     ? shift_by_power
           : shape.kind == IR_UNSIGNED && !x86_has(IR_AVX2) ? shift_by_reciprocal
                                                            : NULL;
  if (shape.size != BLOCK || shape.lane_size < 4)
    return NULL;
  return op == IR_SHL && shape.lane_size == 4 ? shift_by_power : shift_by_each_count;
}
