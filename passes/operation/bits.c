#include "passes/operation/bits.h"

#include "passes/operation/boolean.h"
#include "passes/target/target.h"
#include "plugin/ir/cpu.h"

ir_value read_pieces(ir_builder at, ir_value vector, unsigned lanes, piece_reader *read)
{
  unsigned total = shape_of(vector).lanes;
  ir_value bits = NO_VALUE;
  lanes = min_unsigned(lanes, total);
  for (unsigned first = 0; first < total; first += lanes) {
    ir_value own = convert(at, bits_type(total), read(at, lanes_of(at, vector, first, lanes)));
    bits = accumulate(at, IR_OR, bits, with_number(at, IR_SHL, own, first));
  }
  return bits;
}

/* This one takes any nonzero lane. */
static ir_value read_mask_register(ir_builder at, ir_value piece)
{
  return bits_of_truth(at, with_number(at, IR_NE, piece, 0));
}

/* Each lane keeps its own bit of the answer, and the lanes are added up. */
static ir_value add_up_lanes(ir_builder at, ir_value piece)
{
  struct ir_shape shape = shape_of(piece);
  for (; shape.size > 16; shape = shape_of(piece))
    piece = binary(at, IR_OR, lanes_of(at, piece, 0, shape.lanes / 2),
                   lanes_of(at, piece, shape.lanes / 2, shape.lanes / 2));
  ir_type type = ir_type_of(piece);
  if (ir_target_supports(IR_REDUCE_ADD, ir_lane_type(type), type))
    return ir_build(at, IR_REDUCE_ADD, ir_lane_type(type), &piece);
  ir_value word = chunk_of(at, piece, 0, 8);
  if (shape.size == 16)
    word = binary(at, IR_OR, word, chunk_of(at, piece, 8, 8));
  /* The product's top lane is the sum of all lanes. */
  uint64_t one_in_each_lane = UINT64_MAX / (uint64_t)low_bits(8 * shape.lane_size);
  return with_number(at, IR_SHR, with_number(at, IR_MUL, word, (int64_t)one_in_each_lane),
                     64 - 8 * shape.lane_size);
}

static ir_value read_by_weights(ir_builder at, ir_value vector)
{
  struct ir_shape shape = shape_of(vector);
  unsigned group = 8 * shape.lane_size;
  int64_t weights[64];
  for (unsigned lane = 0; lane < shape.lanes; lane++)
    weights[lane] = (int64_t)(UINT64_C(1) << lane % group);
  ir_value weighted =
      binary(at, IR_AND, vector, ir_constant_from_lanes(ir_type_of(vector), weights));
  return read_pieces(at, weighted, group, add_up_lanes);
}

unsigned mask_register_lanes(struct ir_shape shape, unsigned widest)
{
  unsigned lanes = min_unsigned(shape.size, widest) / shape.lane_size;
  if (lanes < 8)
    return 0;
  ir_type piece = vector_type(IR_SIGNED, shape.lane_size, lanes);
  return ir_target_holds(piece) && ir_truth_layout_of(ir_truth_type(piece)) == IR_TRUTH_IN_BITS
             ? lanes
             : 0;
}

ir_value bits_of_lanes(ir_builder at, ir_value vector, bool is_mask, unsigned widest)
{
  struct ir_shape shape = shape_of(vector);
  unsigned register_lanes = mask_register_lanes(shape, widest);
  if (register_lanes)
    return read_pieces(at, vector, register_lanes, read_mask_register);

  const struct target *target = current_target();
  unsigned smallest = target->adds_up_half_blocks && shape.lane_size < 4 ? BLOCK / 2 : BLOCK;
  ir_type type = type_of_lanes(IR_UNSIGNED, shape.lane_size, max_unsigned(shape.size, smallest));
  ir_value lanes = pad(at, type, vector);
  /* Many targets compare only for equality, and one scalar operation turns the answer round. */
  if (!is_mask)
    lanes = spread(at, type, with_number(at, IR_EQ, lanes, 0));
  ir_value bits = target->bits_of_mask ? target->bits_of_mask(at, lanes, widest) : NO_VALUE;
  if (!IR_EXISTS(bits))
    bits = read_by_weights(at, lanes);
  return is_mask ? bits : with_number(at, IR_XOR, bits, low_bits(ir_shape_of(type).lanes));
}
