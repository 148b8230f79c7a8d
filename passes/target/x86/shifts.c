/* Shifts by a count for each lane before AVX2, and rotations with AVX-512. */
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

/* A count in a float's exponent makes a power of two. Negative ones all convert exactly, and so
   raise no exception. SSE2's product is slow, but a shifted 1 needs none. */
static ir_value shift_by_power(ir_builder at, enum ir_op op, ir_value value, ir_value count)
{
  const int64_t minus_one = 0xbf800000, fraction_bits = 23;
  if (!x86_has(IR_SSE4_1) && !is_splat_of(value, 1))
    return shift_by_each_count(at, op, value, count);
  count = with_number(at, IR_AND, as_integers(at, IR_UNSIGNED, count), 31);
  ir_value floats =
      with_number(at, IR_ADD, with_number(at, IR_SHL, count, fraction_bits), minus_one);
  ir_value powers =
      negated(at, as_integers(at, IR_UNSIGNED, ir_build_target_call(at, "cvttps2dq", &floats)));
  return is_splat_of(value, 1) ? powers
                               : binary(at, IR_MUL, as_integers(at, IR_UNSIGNED, value), powers);
}

static ir_value rotate_by_lanes(ir_builder at, enum ir_op op, ir_value value, ir_value count)
{
  struct ir_shape shape = shape_of(value);
  ir_type type = with_integer_lanes(ir_type_of(value), IR_UNSIGNED);
  count = shape_of(count).is_vector ? convert(at, type, count)
                                    : build_splat(at, type, convert(at, ir_lane_type(type), count));
  char name[32];
  (void)snprintf(name, sizeof name, "pro%cv%c%u_mask", op == IR_ROTL ? 'l' : 'r',
                 shape.lane_size == 4 ? 'd' : 'q', 8 * shape.size);
  ir_value rotated =
      ir_build_target_call(at, name, (ir_value[]){value, count, zero(type), int_constant(-1)});
  return ir_build_bitcast(at, type, rotated);
}

shifter *x86_variable_shifter(enum ir_op op, ir_type data)
{
  struct ir_shape shape = ir_shape_of(data);
  if (op == IR_ROTL || op == IR_ROTR) {
    bool exists = shape.lane_size >= 4 && shape.size >= BLOCK && ir_target_holds(data) &&
                  x86_has(shape.size == 4 * BLOCK ? IR_AVX512F : IR_AVX512F | IR_AVX512VL);
    return exists ? rotate_by_lanes : NULL;
  }
  if (shape.size != BLOCK || shape.lane_size < 4)
    return NULL;
  return op == IR_SHL && shape.lane_size == 4 ? shift_by_power : shift_by_each_count;
}
