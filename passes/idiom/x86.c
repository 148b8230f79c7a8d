/* Operations that GCC does by a longer sequence than x86 needs. */
#include "passes/idiom/idioms.h"

#include "passes/mask/range.h"
#include "passes/mask/values.h"
#include "passes/vector/assemble.h"
#include "passes/vector/truth.h"
#include "plugin/ir/cpu.h"

static const ir_value nothing = {NULL};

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
    pieces[offset / size] = ir_build_x86_call(at, names[size / (2 * BLOCK)], arguments);
  }
  return joined(at, ir_type_of(a), pieces, total / size);
}

/* minps is exactly `a < b ? a : b`, also for NaNs and zeros. GCC misses it where one is a constant.
 */
ir_value float_extreme(ir_stmt stmt)
{
  static const char *const names[2][2][3] = {
      {{"minps", "minps256", "minps512_mask"}, {"minpd", "minpd256", "minpd512_mask"}},
      {{"maxps", "maxps256", "maxps512_mask"}, {"maxpd", "maxpd256", "maxpd512_mask"}}};
  enum ir_op op = ir_opcode(stmt) == IR_SELECT ? defining_op(ir_operand(stmt, 0)) : IR_OPAQUE;
  if (op != IR_LT && op != IR_GT)
    return nothing;
  ir_value small = defining_operand(ir_operand(stmt, 0), op == IR_GT),
           large = defining_operand(ir_operand(stmt, 0), op == IR_LT);
  ir_value yes = ir_operand(stmt, 1), no = ir_operand(stmt, 2);
  struct ir_shape shape = shape_of(small);
  if (shape.kind != IR_FLOAT || shape.lane_size < 4 || shape.size != shape_of(yes).size ||
      !x86_register(small) || ir_is_constant(small) == ir_is_constant(large) ||
      !ir_floats_keep_bits())
    return nothing;
  bool is_maximum = same_bytes(yes, large) && same_bytes(no, small);
  if (!is_maximum && !(same_bytes(yes, small) && same_bytes(no, large)))
    return nothing;
  return call_on_pieces(ir_before(stmt), names[is_maximum][shape.lane_size == 8],
                        is_maximum ? large : small, is_maximum ? small : large);
}

/* Before AVX-512, only a signed `greater` is one instruction. */
ir_value signed_comparison(ir_stmt stmt)
{
  enum ir_op op = ir_opcode(stmt);
  if (op != IR_LT && op != IR_GT)
    return nothing;
  ir_value operands[] = {ir_operand(stmt, 0), ir_operand(stmt, 1)};
  struct ir_shape shape = shape_of(operands[0]);
  if (shape.kind != IR_UNSIGNED || !x86_register(operands[0]) ||
      ir_target_cpu().x86 == IR_X86_AVX512)
    return nothing;
  bool has_top_bit = signed_range(operands[0]).low < 0 || signed_range(operands[1]).low < 0;
  if (has_top_bit && (shape.lane_size > 2 || !ir_is_constant(operands[1])))
    return nothing;

  ir_builder at = ir_before(stmt);
  ir_type type = with_integer_lanes(ir_type_of(operands[0]), IR_SIGNED);
  for (unsigned i = 0; i < 2; i++) {
    operands[i] = ir_build_bitcast(at, type, operands[i]);
    if (has_top_bit)
      operands[i] = build_binary(at, IR_XOR, operands[i],
                                 ir_constant(type, range_of_type(IR_SIGNED, shape.lane_size).low));
  }
  return ir_build(at, op, ir_type_of(ir_result(stmt)), operands);
}

/* There is no shift of bytes, and GCC would double them again and again. */
ir_value byte_shift(ir_stmt stmt)
{
  int64_t count;
  ir_value bytes = ir_operand(stmt, 0);
  if (ir_opcode(stmt) != IR_SHL || shape_of(bytes).lane_size != 1 || !x86_register(bytes) ||
      !uniform_constant(ir_operand(stmt, 1), &count) || count < 3 || count > 7)
    return nothing;
  ir_builder at = ir_before(stmt);
  ir_type words = type_of_lanes(IR_UNSIGNED, 2, shape_of(bytes).size);
  ir_value shifted =
      build_binary(at, IR_SHL, ir_build_bitcast(at, words, bytes), int_constant(count));
  return build_binary(at, IR_AND, shifted,
                      ir_constant(words, (UINT8_MAX << count & UINT8_MAX) * INT64_C(0x101)));
}

ir_value any_or_all_of_mask(ir_builder at, enum ir_op op, ir_value mask)
{
  struct ir_shape shape = shape_of(mask);
  bool in_mask_register = shape.lanes >= 8 && has_mask_registers(ir_type_of(mask));
  if (x86_register(mask) != shape.size || (!in_mask_register && shape.size > 2 * BLOCK))
    return nothing;
  ir_value bits =
      in_mask_register
          ? bits_of_truth(at, truth_of_mask(at, mask))
          : ir_build_x86_call(at, shape.size == BLOCK ? "pmovmskb128" : "pmovmskb256", &mask);
  int64_t all = in_mask_register || shape.size > BLOCK ? -1 : UINT16_MAX;
  ir_value holds =
      ir_build(at, op == IR_OR ? IR_NE : IR_EQ, ir_truth_type(ir_type_of(bits)),
               (ir_value[]){bits, ir_constant(ir_type_of(bits), op == IR_OR ? 0 : all)});
  ir_type lane = ir_lane_type(ir_type_of(mask));
  return build_unary(at, IR_NEG, lane, build_unary(at, IR_CONVERT, lane, holds));
}
