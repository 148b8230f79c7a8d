/* Masks as bits, and tests of them. */
#include "passes/target/x86/x86.h"

#include "passes/operation/bits.h"
#include "passes/operation/boolean.h"

static ir_value read_by_movemask(ir_builder at, ir_value piece)
{
  struct ir_shape shape = shape_of(piece);
  if (shape.lane_size == 2) {
    ir_value low = lanes_of(at, piece, 0, 8);
    ir_value high = shape.lanes > 8 ? lanes_of(at, piece, 8, 8) : zero(ir_type_of(low));
    return read_by_movemask(at, ir_build_target_call(at, "packsswb128", (ir_value[]){low, high}));
  }
  bool wide = shape.size == 32;
  const char *name = shape.lane_size == 1   ? (wide ? "pmovmskb256" : "pmovmskb128")
                     : shape.lane_size == 4 ? (wide ? "movmskps256" : "movmskps")
                                            : (wide ? "movmskpd256" : "movmskpd");
  return convert(at, unsigned_type(4), ir_build_target_call(at, name, &piece));
}

ir_value x86_bits_of_mask(ir_builder at, ir_value mask, unsigned widest)
{
  unsigned lane_size = shape_of(mask).lane_size;
  unsigned size = lane_size == 2 || (x86_has(IR_AVX2) && widest > BLOCK) ? 2 * BLOCK : BLOCK;
  return read_pieces(at, mask, size / lane_size, read_by_movemask);
}

static bool fills_one_register(ir_value vector)
{
  struct ir_shape shape = shape_of(vector);
  return is_number(shape) && shape.size >= BLOCK && register_size(ir_type_of(vector)) == shape.size;
}

static ir_value top_bits_of_bytes(ir_builder at, ir_value vector)
{
  return ir_build_target_call(at, shape_of(vector).size == BLOCK ? "pmovmskb128" : "pmovmskb256",
                              &vector);
}

ir_value x86_has_nonzero_byte(ir_builder at, ir_value vector, bool is_mask)
{
  unsigned size = shape_of(vector).size;
  if (size != BLOCK && (size != 2 * BLOCK || !x86_has(IR_AVX2)))
    return NO_VALUE;
  if (is_mask)
    return with_number(at, IR_NE, top_bits_of_bytes(at, vector), 0);
  if (x86_has(IR_SSE4_1)) {
    const char *name = size == BLOCK ? "ptestz128" : "ptestz256";
    return with_number(at, IR_EQ, ir_build_target_call(at, name, (ir_value[]){vector, vector}), 0);
  }
  ir_type bytes = type_of_lanes(IR_SIGNED, 1, BLOCK);
  ir_value zeros =
      spread(at, bytes, with_number(at, IR_EQ, ir_build_bitcast(at, bytes, vector), 0));
  return with_number(at, IR_NE, top_bits_of_bytes(at, zeros), UINT16_MAX);
}

ir_value x86_any_or_all_of_mask(ir_builder at, enum ir_op op, ir_value mask)
{
  struct ir_shape shape = shape_of(mask);
  bool in_mask_register = shape.lanes >= 8 && has_mask_registers(ir_type_of(mask));
  if (!fills_one_register(mask) || (!in_mask_register && shape.size > 2 * BLOCK))
    return NO_VALUE;
  ir_value bits =
      in_mask_register ? bits_of_truth(at, truth_of_mask(at, mask)) : top_bits_of_bytes(at, mask);
  int64_t all = in_mask_register || shape.size > BLOCK ? -1 : UINT16_MAX;
  ir_value holds =
      op == IR_OR ? with_number(at, IR_NE, bits, 0) : with_number(at, IR_EQ, bits, all);
  return spread(at, ir_lane_type(ir_type_of(mask)), holds);
}

ir_value x86_count_of_mask(ir_builder at, ir_value mask)
{
  ir_type word = bits_type(shape_of(mask).lanes);
  if (!ir_target_supports(IR_POPCOUNT, word, word))
    return NO_VALUE;
  return build_unary(at, IR_POPCOUNT, word,
                     bits_of_lanes(at, mask, true, register_size(ir_type_of(mask))));
}
