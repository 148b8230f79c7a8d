/* Operations that GCC does by a longer sequence than x86 needs. */
#include "passes/rules/idioms.h"

#include "passes/analysis/range.h"
#include "passes/analysis/values.h"
#include "passes/shuffle/assemble.h"
#include "passes/operation/boolean.h"
#include "plugin/ir/cpu.h"

/* `x` is on the same side of 0 as of `-x`. So an arm that is `-x` stands for a bound of 0. */
static ir_value equivalent_bound(ir_stmt select, ir_value x, ir_value bound)
{
  for (unsigned i = 1; i <= 2 && is_splat_of(bound, 0); i++) {
    ir_value arm = without_bitcasts(ir_operand(select, i));
    if (defining_op(arm) == IR_NEG && IR_SAME(defining_operand(arm, 0), x))
      return arm;
  }
  return bound;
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
    return NO_VALUE;
  ir_value small = defining_operand(ir_operand(stmt, 0), op == IR_GT),
           large = defining_operand(ir_operand(stmt, 0), op == IR_LT);
  ir_value yes = ir_operand(stmt, 1), no = ir_operand(stmt, 2);
  struct ir_shape shape = shape_of(small);
  if (shape.kind != IR_FLOAT || shape.lane_size < 4 || shape.size != shape_of(yes).size ||
      !is_number(shape_of(yes)) || !x86_register(small) ||
      ir_is_constant(small) == ir_is_constant(large) || !ir_floats_keep_bits())
    return NO_VALUE;
  if (ir_is_constant(large))
    large = equivalent_bound(stmt, small, large);
  else
    small = equivalent_bound(stmt, large, small);
  bool is_maximum = same_bytes(yes, large) && same_bytes(no, small);
  if (!is_maximum && !(same_bytes(yes, small) && same_bytes(no, large)))
    return NO_VALUE;
  return call_on_pieces(ir_before(stmt), names[is_maximum][shape.lane_size == 8],
                        is_maximum ? large : small, is_maximum ? small : large);
}

bool has_saturation(ir_type type)
{
  return ir_target_cpu().x86 != IR_X86_NONE && ir_shape_of(type).lane_size <= 2 &&
         register_size(type) >= BLOCK;
}

ir_value build_saturating(ir_builder at, enum ir_op op, ir_value a, ir_value b)
{
#define IN_EACH_SIZE(name)                                                                         \
  {                                                                                                \
    name "128", name "256", name "512_mask"                                                        \
  }
  static const char *const names[][3] = {IN_EACH_SIZE("paddsb"),  IN_EACH_SIZE("paddsw"),
                                         IN_EACH_SIZE("paddusb"), IN_EACH_SIZE("paddusw"),
                                         IN_EACH_SIZE("psubsb"),  IN_EACH_SIZE("psubsw"),
                                         IN_EACH_SIZE("psubusb"), IN_EACH_SIZE("psubusw")};
  struct ir_shape shape = shape_of(a);
  return call_on_pieces(
      at, names[4 * (op == IR_SUB) + 2 * (shape.kind == IR_UNSIGNED) + shape.lane_size / 2], a, b);
}

/* SSE2 has no minimum or maximum of unsigned 2-byte lanes. */
ir_value extreme_by_saturation(ir_stmt stmt)
{
  enum ir_op op = ir_opcode(stmt);
  ir_type type = ir_type_of(ir_result(stmt));
  if ((op != IR_MIN && op != IR_MAX) || ir_shape_of(type).kind != IR_UNSIGNED ||
      !has_saturation(type) || ir_target_cpu().has_sse4 || ir_shape_of(type).lane_size != 2)
    return NO_VALUE;
  ir_builder at = ir_before(stmt);
  ir_value a = ir_operand(stmt, 0), b = ir_operand(stmt, 1),
           excess = build_saturating(at, IR_SUB, a, b);
  return op == IR_MIN ? binary(at, IR_SUB, a, excess) : binary(at, IR_ADD, b, excess);
}

/* Before AVX-512, only signed 4-byte lanes convert. Bits that are put below those of 2^52 or 2^84
   make an exact double, so only the last sum rounds. */
ir_value double_from_integer(ir_stmt stmt)
{
  const int64_t two_52 = 0x4330000000000000, two_84 = 0x4530000000000000;
  /* In the last place of 2^84. */
  const int64_t units_of_two_52 = 1 << 20, units_of_two_63 = INT64_C(1) << 31;
  ir_value lanes = ir_operand(stmt, 0), result = ir_result(stmt);
  struct ir_shape from = shape_of(lanes), to = shape_of(result);
  if (ir_opcode(stmt) != IR_CONVERT || to.kind != IR_FLOAT || to.lane_size != 8 ||
      !is_integer(from) || from.lane_size < (from.kind == IR_SIGNED ? 8U : 4U) ||
      !x86_register(result) || ir_target_cpu().x86 == IR_X86_AVX512 || !ir_floats_keep_bits() ||
      !ir_target_floats_exact() || ir_reads_rounding_mode(stmt))
    return NO_VALUE;
  ir_builder at = ir_before(stmt);
  ir_type type = ir_type_of(result);
  lanes = convert(at, with_integer_lanes(type, IR_UNSIGNED), lanes);
  ir_value low = from.lane_size == 8 ? with_number(at, IR_AND, lanes, UINT32_MAX) : lanes;
  low = ir_build_bitcast(at, type, with_number(at, IR_OR, low, two_52));
  if (from.lane_size == 4)
    return with_number(at, IR_SUB, low, two_52);
  int64_t bias = two_84 + (from.kind == IR_SIGNED ? units_of_two_63 : 0);
  ir_value high =
      ir_build_bitcast(at, type, with_number(at, IR_XOR, with_number(at, IR_SHR, lanes, 32), bias));
  return binary(at, IR_ADD, with_number(at, IR_SUB, high, bias + units_of_two_52), low);
}

/* x * 0x0101010101010101 >> 56 adds up a lane's bytes, if a mask keeps their sum within one. */
ir_value sum_of_bytes(ir_stmt stmt)
{
  static const char *const names[] = {"psadbw128", "psadbw256", "psadbw512"};
  ir_value product = ir_operand(stmt, 0);
  struct ir_shape shape = shape_of(product);
  if (ir_opcode(stmt) != IR_SHR || shape.kind != IR_UNSIGNED || shape.lane_size != 8 ||
      !is_splat_of(ir_operand(stmt, 1), 56) || defining_op(product) != IR_MUL ||
      !is_splat_of(defining_operand(product, 1), 0x0101010101010101))
    return NO_VALUE;
  ir_value lanes = defining_operand(product, 0);
  unsigned size = x86_register(lanes), most = 0;
  int64_t mask;
  if (!size || register_size(type_of_lanes(IR_UNSIGNED, 1, size)) != size ||
      defining_op(lanes) != IR_AND || !uniform_constant(defining_operand(lanes, 1), &mask))
    return NO_VALUE;
  for (unsigned shift = 0; shift < 64; shift += 8)
    most += (uint8_t)((uint64_t)mask >> shift);
  return most <= UINT8_MAX ? call_on_pieces(ir_before(stmt), names, lanes, zero(ir_type_of(lanes)))
                           : NO_VALUE;
}

/* Without a blend, GCC takes three instructions for it. Any of its clean-ups would undo this. */
ir_value select_of_constants(ir_stmt stmt)
{
  ir_value truth = ir_operand(stmt, 0), result = ir_result(stmt);
  if (ir_opcode(stmt) != IR_SELECT || shape_of(result).size != BLOCK || !x86_register(result) ||
      ir_target_cpu().has_sse4 ||
      !ir_types_match(ir_type_of(truth), ir_truth_type(ir_type_of(result))))
    return NO_VALUE;
  ir_builder at = ir_before(stmt);
  ir_value arms[2];
  for (unsigned i = 0; i < 2; i++) {
    arms[i] = ir_operand(stmt, 1 + i);
    if (!ir_is_constant(arms[i]) || is_splat_of(arms[i], 0) || is_splat_of(arms[i], -1))
      return NO_VALUE;
  }
  int64_t changes[BLOCK];
  for (unsigned lane = shape_of(result).lanes; lane-- > 0;)
    changes[lane] = ir_constant_lane(arms[0], lane) ^ ir_constant_lane(arms[1], lane);
  ir_type type = with_integer_lanes(ir_type_of(result), IR_SIGNED);
  ir_value change =
      binary(at, IR_AND, mask_of_truth(at, type, truth), ir_constant_from_lanes(type, changes));
  return binary(at, IR_XOR, change, ir_build_bitcast(at, type, arms[1]));
}

static ir_value top_bits_of_bytes(ir_builder at, ir_value vector)
{
  return ir_build_target_call(at, shape_of(vector).size == BLOCK ? "pmovmskb128" : "pmovmskb256",
                              &vector);
}

ir_value has_nonzero_byte(ir_builder at, ir_value vector, bool is_mask)
{
  if (is_mask)
    return with_number(at, IR_NE, top_bits_of_bytes(at, vector), 0);
  if (ir_target_cpu().has_sse4) {
    const char *name = shape_of(vector).size == BLOCK ? "ptestz128" : "ptestz256";
    return with_number(at, IR_EQ, ir_build_target_call(at, name, (ir_value[]){vector, vector}), 0);
  }
  ir_type bytes = type_of_lanes(IR_SIGNED, 1, BLOCK);
  ir_value zeros =
      spread(at, bytes, with_number(at, IR_EQ, ir_build_bitcast(at, bytes, vector), 0));
  return with_number(at, IR_NE, top_bits_of_bytes(at, zeros), UINT16_MAX);
}

ir_value any_or_all_of_mask(ir_builder at, enum ir_op op, ir_value mask)
{
  struct ir_shape shape = shape_of(mask);
  bool in_mask_register = shape.lanes >= 8 && has_mask_registers(ir_type_of(mask));
  if (x86_register(mask) != shape.size || (!in_mask_register && shape.size > 2 * BLOCK))
    return NO_VALUE;
  ir_value bits =
      in_mask_register ? bits_of_truth(at, truth_of_mask(at, mask)) : top_bits_of_bytes(at, mask);
  int64_t all = in_mask_register || shape.size > BLOCK ? -1 : UINT16_MAX;
  ir_value holds =
      ir_build(at, op == IR_OR ? IR_NE : IR_EQ, ir_truth_type(ir_type_of(bits)),
               (ir_value[]){bits, ir_constant(ir_type_of(bits), op == IR_OR ? 0 : all)});
  ir_type lane = ir_lane_type(ir_type_of(mask));
  return build_unary(at, IR_NEG, lane, build_unary(at, IR_CONVERT, lane, holds));
}
