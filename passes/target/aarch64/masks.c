/* Masks as bits, and tests of them. */
#include "passes/target/aarch64/aarch64.h"

#include "passes/operation/bits.h"
#include "plugin/ir/cpu.h"

enum { MAX_MASK_BLOCKS = 4 };

static const char add_byte_pairs[] = "addpv16qi_uuu", larger_of_word_pairs[] = "umaxpv4si";

/* Each byte keeps its own bit, and three pairwise sums bring eight bytes into one. Wider lanes
   have room for all their bits, and take one sum across lanes. */
ir_value aarch64_bits_of_mask(ir_builder at, ir_value mask, unsigned widest)
{
  struct ir_shape shape = shape_of(mask);
  if (shape.lane_size != 1 || shape.size < BLOCK || widest > BLOCK ||
      !ir_has_target_builtin(add_byte_pairs))
    return NO_VALUE;
  int64_t weights[BLOCK];
  for (unsigned lane = 0; lane < BLOCK; lane++)
    weights[lane] = 1 << lane % 8;
  ir_value sums[MAX_MASK_BLOCKS] = {NO_VALUE};
  unsigned count = shape.size / BLOCK;
  for (unsigned i = 0; i < count; i++) {
    ir_value block = lanes_of(at, mask, i * BLOCK, BLOCK);
    sums[i] = binary(at, IR_AND, block, ir_constant_from_lanes(ir_type_of(block), weights));
  }
  for (unsigned summed = 1; summed < 8; summed *= 2) {
    if (count == 1)
      sums[1] = sums[0];
    count = (count + 1) / 2;
    for (size_t i = 0; i < count; i++)
      sums[i] = ir_build_target_call(at, add_byte_pairs, &sums[2 * i]);
  }
  return convert(at, bits_type(shape.lanes), chunk_of(at, sums[0], 0, shape.lanes / 8));
}

/* As unsigned numbers, the largest lane tells of any and the smallest of all. */
ir_value aarch64_any_or_all_of_mask(ir_builder at, enum ir_op op, ir_value mask)
{
  struct ir_shape shape = shape_of(mask);
  if (!shape.is_vector || (shape.size != BLOCK && shape.size != BLOCK / 2))
    return NO_VALUE;
  ir_type lane = ir_lane_type(ir_type_of(mask));
  if (shape.size < BLOCK) {
    ir_value word = chunk_of(at, mask, 0, shape.size);
    return spread(at, lane,
                  op == IR_OR ? with_number(at, IR_NE, word, 0) : with_number(at, IR_EQ, word, -1));
  }
  unsigned size = min_unsigned(shape.lane_size, 4);
  ir_value extreme =
      build_unary(at, op == IR_OR ? IR_REDUCE_MAX : IR_REDUCE_MIN, unsigned_type(size),
                  ir_build_bitcast(at, type_of_lanes(IR_UNSIGNED, size, BLOCK), mask));
  return convert(at, lane, convert(at, ir_scalar_type(IR_SIGNED, size), extreme));
}

/* A pairwise maximum is quicker than one across all lanes, and leaves one word to test. */
ir_value aarch64_has_nonzero_byte(ir_builder at, ir_value vector, bool is_mask)
{
  (void)is_mask;
  unsigned size = shape_of(vector).size;
  if (size == BLOCK && ir_has_target_builtin(larger_of_word_pairs))
    vector = ir_build_target_call(at, larger_of_word_pairs, (ir_value[]){vector, vector});
  else if (size != BLOCK / 2)
    return NO_VALUE;
  return with_number(at, IR_NE, chunk_of(at, vector, 0, BLOCK / 2), 0);
}
