/* SSE4.1 finds the least of eight unsigned words in one instruction. */
#include "passes/target/x86/x86.h"

#include "passes/operation/shorthand.h"

ir_value x86_extreme_of_lanes(ir_builder at, enum ir_op op, ir_value block)
{
  struct ir_shape shape = shape_of(block);
  if (!x86_has(IR_SSE4_1) || !is_integer(shape) || shape.size != BLOCK || shape.lane_size > 2)
    return NO_VALUE;
  /* Flipping these bits turns the wanted lane into the least unsigned one. */
  int64_t flip = (op == IR_MAX ? -1 : 0) ^
                 (shape.kind == IR_SIGNED ? INT64_C(1) << (lane_bits(block) - 1) : 0);
  ir_value lanes = as_integers(at, IR_UNSIGNED, block);
  lanes = flip ? with_number(at, IR_XOR, lanes, flip) : lanes;
  if (shape.lane_size == 1) {
    ir_value words = ir_build_bitcast(at, type_of_lanes(IR_UNSIGNED, 2, BLOCK), lanes);
    lanes = binary(at, IR_MIN, lanes,
                   ir_build_bitcast(at, ir_type_of(lanes), with_number(at, IR_SHR, words, 8)));
  }
  ir_value least = chunk_of(at, ir_build_target_call(at, "phminposuw128", &lanes), 0, 4);
  return convert(at, ir_lane_type(ir_type_of(block)),
                 flip ? with_number(at, IR_XOR, least, flip) : least);
}
