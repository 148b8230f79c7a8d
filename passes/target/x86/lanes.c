/* Reads the builtins that take, set or gather single lanes, shifts by constants, and MMX's
 * comparisons and logic. */
#include "passes/target/x86/x86.h"

#include <string.h>

#include "passes/operation/shorthand.h"

/* An index out of range is left for GCC to diagnose. */
static bool read_offset(ir_value vector, ir_value index, unsigned *offset)
{
  if (!ir_is_constant(index) || (uint64_t)ir_constant_lane(index, 0) >= shape_of(vector).lanes)
    return false;
  *offset = (unsigned)ir_constant_lane(index, 0) * shape_of(vector).lane_size;
  return true;
}

static ir_value as_lane(ir_builder at, ir_type vector, ir_value scalar)
{
  return convert(at, ir_lane_type(vector), scalar);
}

static ir_value read_lane_builtin(ir_stmt call, const char *name)
{
  ir_builder at = ir_before(call);
  ir_value first = ir_operand(call, 0), lanes[BLOCK / 2];
  ir_type type = ir_type_of(ir_result(call));
  unsigned count = ir_operand_count(call), offset;
  if (starts_with(name, "ext_") && read_offset(first, ir_operand(call, 1), &offset))
    return convert(at, type, ir_build_extract(at, ir_lane_type(ir_type_of(first)), first, offset));
  if (starts_with(name, "set_") && read_offset(first, ir_operand(call, 2), &offset))
    return ir_build_insert(at, first, as_lane(at, ir_type_of(first), ir_operand(call, 1)), offset);
  if (!starts_with(name, "init_") || count != ir_shape_of(type).lanes || count > BLOCK / 2)
    return NO_VALUE;
  for (unsigned i = 0; i < count; i++)
    lanes[i] = as_lane(at, type, ir_operand(call, i));
  return ir_build_construct(at, type, lanes, count);
}

static ir_value read_mmx(ir_stmt call, const char *name)
{
  static const struct {
    const char *prefix;
    enum ir_op op;
  } operations[] = {
      {"pcmpeq", IR_EQ}, {"pcmpgt", IR_GT}, {"pand", IR_AND}, {"por", IR_OR}, {"pxor", IR_XOR},
  };
  for (size_t i = 0; i < sizeof operations / sizeof *operations; i++) {
    if (!starts_with(name, operations[i].prefix))
      continue;
    ir_builder at = ir_before(call);
    ir_value first = as_integers(at, IR_SIGNED, ir_operand(call, 0));
    ir_type type = ir_type_of(first);
    if (strcmp(name, "pandn") == 0)
      first = build_unary(at, IR_NOT, type, first);
    ir_value value = binary(at, operations[i].op, first,
                            ir_build_bitcast(at, type, without_bitcasts(ir_operand(call, 1))));
    return ir_is_comparison(operations[i].op) ? spread(at, type, value) : value;
  }
  return NO_VALUE;
}

/* Named for the direction, the lanes and `i`, as in psrldi128. A larger count is not plain. */
static ir_value read_shift(ir_stmt call, const char *name)
{
  bool is_left = starts_with(name, "psll"), keeps_sign = starts_with(name, "psra");
  if ((!is_left && !keeps_sign && !starts_with(name, "psrl")) || !name[4] ||
      !strchr("wdq", name[4]) || name[5] != 'i' || ir_operand_count(call) != 2)
    return NO_VALUE;
  unsigned lane_size = name[4] == 'w' ? 2 : name[4] == 'd' ? 4 : 8;
  ir_value count = ir_operand(call, 1);
  if (!ir_is_constant(count) || (uint64_t)ir_constant_lane(count, 0) >= 8UL * lane_size)
    return NO_VALUE;
  ir_builder at = ir_before(call);
  ir_type type = type_of_lanes(keeps_sign ? IR_SIGNED : IR_UNSIGNED, lane_size,
                               shape_of(ir_result(call)).size);
  return with_number(at, is_left ? IR_SHL : IR_SHR, ir_build_bitcast(at, type, ir_operand(call, 0)),
                     ir_constant_lane(count, 0));
}

ir_value x86_plain_form_of_call(ir_stmt call)
{
  const char *name = x86_name(call);
  if (!ir_operand_count(call))
    return NO_VALUE;
  ir_value first = ir_operand(call, 0), result = ir_result(call);
  ir_type vector = ir_type_of(shape_of(result).is_vector ? result : first);
  /* Where MMX has registers of its own, GCC keeps plain statements out of them. */
  if (!is_number(ir_shape_of(vector)) || register_size(vector) != ir_shape_of(vector).size)
    return NO_VALUE;
  if (starts_with(name, "vec_"))
    return read_lane_builtin(call, name + strlen("vec_"));
  if (strcmp(name, "si_si256") == 0 || strcmp(name, "ps_ps256") == 0 ||
      strcmp(name, "pd_pd256") == 0)
    return ir_build_extract(ir_before(call), vector, first, 0);
  if (starts_with(name, "ps"))
    return read_shift(call, name);
  bool is_mmx = shape_of(result).is_vector && shape_of(result).size == BLOCK / 2;
  return is_mmx ? read_mmx(call, name) : x86_plain_comparison(call);
}
