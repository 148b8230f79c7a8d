#include "passes/rules/pieces.h"

#include "passes/operation/build.h"
#include "plugin/ir/cpu.h"

unsigned x86_register(ir_value value)
{
  struct ir_shape shape = shape_of(value);
  if (!shape.is_vector || !is_number(shape) || shape.size < BLOCK)
    return 0;
  enum ir_x86_level level = ir_target_cpu().x86;
  unsigned size = level == IR_X86_NONE ? 0 : register_size(ir_type_of(value));
  return size >= BLOCK ? size : 0;
}

ir_value piece_of(ir_builder at, ir_value vector, unsigned offset, unsigned size)
{
  return assemble(at, byte_map_of(vector, offset, size),
                  with_lanes(ir_type_of(vector), size / shape_of(vector).lane_size));
}

ir_value joined(ir_builder at, ir_type type, ir_value *pieces, unsigned count)
{
  for (unsigned i = 0; i < count; i++)
    pieces[i] = ir_build_bitcast(at, with_lanes(type, ir_shape_of(type).lanes / count), pieces[i]);
  return count == 1 ? pieces[0] : ir_build_construct(at, type, pieces, count);
}

ir_value call_on_pieces(ir_builder at, const char *const names[3], ir_value a, ir_value b)
{
  enum { CURRENT_ROUNDING = 4 };
  unsigned total = shape_of(a).size, size = register_size(ir_type_of(a));
  ir_value *pieces = IR_NEW(ir_value, total / size);
  for (unsigned offset = 0; offset < total; offset += size) {
    ir_value left = piece_of(at, a, offset, size);
    /* Only AVX-512's builtins read the last three: inactive lanes, a mask, and perhaps a rounding.
     */
    const ir_value arguments[] = {left, piece_of(at, b, offset, size),
                                  ir_constant(ir_type_of(left), 0), int_constant(-1),
                                  int_constant(CURRENT_ROUNDING)};
    pieces[offset / size] = ir_build_target_call(at, names[size / (2 * BLOCK)], arguments);
  }
  return joined(at, ir_type_of(a), pieces, total / size);
}

bool is_native_on_pieces(enum ir_op op, ir_type type)
{
  unsigned size = register_size(type);
  return size &&
         operation_is_native(op, with_lanes(type, size / ir_shape_of(type).lane_size), NO_VALUE);
}

ir_value build_on_pieces(ir_builder at, enum ir_op op, ir_type type, const ir_value *operands)
{
  unsigned total = ir_shape_of(type).size, size = register_size(type);
  if (!size)
    return build_operation(at, op, type, operands);
  ir_type piece = with_lanes(type, size / ir_shape_of(type).lane_size);
  ir_value *pieces = IR_NEW(ir_value, total / size);
  for (unsigned offset = 0; offset < total; offset += size) {
    ir_value parts[3] = {{NULL}};
    for (unsigned i = 0; i < ir_arity(op); i++)
      parts[i] = piece_of(at, operands[i], offset, size);
    pieces[offset / size] = build_operation(at, op, piece, parts);
  }
  return joined(at, type, pieces, total / size);
}

ir_builder outside_loop_if_possible(ir_value value, ir_stmt user)
{
  return ir_id(value) && ir_is_invariant(value, user) ? ir_after_definition(value)
                                                      : ir_before(user);
}
