/* A mask as an integer with one bit for each lane. */
#include "passes/masked/access.h"

ir_value bit_field(ir_builder at, ir_value bits, unsigned first, unsigned count)
{
  ir_value field = convert(at, bits_type(count), with_number(at, IR_SHR, bits, first));
  return count % 32 == 0 ? field : with_number(at, IR_AND, field, low_bits(count));
}

ir_value count_bits(ir_builder at, ir_value bits, unsigned lanes)
{
  ir_type type = ir_type_of(bits);
  if (ir_target_supports(IR_POPCOUNT, type, type))
    return convert(at, size_type(), ir_build(at, IR_POPCOUNT, type, &bits));
  uint8_t counts[256] = {0};
  for (unsigned byte = 1; byte < sizeof counts; byte++)
    counts[byte] = counts[byte / 2] + byte % 2;
  ir_value table = ir_constant_table(counts, sizeof counts), total = NO_VALUE;
  for (unsigned first = 0; first < lanes; first += 8) {
    ir_value entry = advance(at, table, lanes > 8 ? bit_field(at, bits, first, 8) : bits);
    total = accumulate(at, IR_ADD, total,
                       convert(at, size_type(), load_private(at, unsigned_type(1), entry, 0)));
  }
  return total;
}

/* Gives the bits of a vector whose lanes are 0 or -1, as an unsigned number. */
typedef ir_value piece_reader(ir_builder at, ir_value piece);

static ir_value read_pieces(ir_builder at, ir_value vector, unsigned lanes, piece_reader *read)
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

static ir_value read_by_movemask(ir_builder at, ir_value piece)
{
  struct ir_shape shape = shape_of(piece);
  if (shape.lane_size == 2) {
    ir_value low = lanes_of(at, piece, 0, 8);
    ir_value high = shape.lanes > 8 ? lanes_of(at, piece, 8, 8) : zero(ir_type_of(low));
    return read_by_movemask(at, ir_build_x86_call(at, "packsswb128", (ir_value[]){low, high}));
  }
  bool wide = shape.size == 32;
  const char *name = shape.lane_size == 1   ? (wide ? "pmovmskb256" : "pmovmskb128")
                     : shape.lane_size == 4 ? (wide ? "movmskps256" : "movmskps")
                                            : (wide ? "movmskpd256" : "movmskpd");
  return convert(at, unsigned_type(4), ir_build_x86_call(at, name, &piece));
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

/* The lanes of a mask register that takes a piece of the vector and fills whole bytes, or 0. */
static unsigned mask_register_lanes(const struct lowering *lowering, struct ir_shape shape)
{
  unsigned lanes = min_unsigned(shape.size, lowering->register_size) / shape.lane_size;
  if (lanes < 8)
    return 0;
  ir_type piece = vector_type(IR_SIGNED, shape.lane_size, lanes);
  return ir_target_holds(piece) && ir_truth_layout_of(ir_truth_type(piece)) == IR_TRUTH_IN_BITS
             ? lanes
             : 0;
}

static ir_value read_vector(ir_builder at, const struct lowering *lowering, const struct mask *mask)
{
  struct ir_shape shape = shape_of(mask->vector);
  unsigned register_lanes = mask_register_lanes(lowering, shape);
  if (register_lanes == mask->lanes)
    return bits_of_truth(at, mask_as_truth(at, mask, ir_type_of(mask->vector)));
  if (register_lanes)
    return read_pieces(at, mask->vector, register_lanes, read_mask_register);

  ir_type type = vector_type(IR_UNSIGNED, shape.lane_size,
                             shape.size < 16 ? 16 / shape.lane_size : shape.lanes);
  ir_value lanes = pad(at, type, mask->vector);
  /* Many targets compare only for equality, and one scalar operation turns the answer round. */
  if (!mask->known.saturated)
    lanes = spread(at, type, with_number(at, IR_EQ, lanes, 0));
  unsigned piece_size =
      shape.lane_size == 2 || (lowering->cpu.x86 >= IR_X86_AVX2 && lowering->register_size >= 32)
          ? 32
          : 16;
  ir_value bits = lowering->cpu.x86 == IR_X86_NONE
                      ? read_by_weights(at, lanes)
                      : read_pieces(at, lanes, piece_size / shape.lane_size, read_by_movemask);
  return mask->known.saturated ? bits
                               : with_number(at, IR_XOR, bits, low_bits(ir_shape_of(type).lanes));
}

static ir_value read_scalars(ir_builder at, const struct mask *mask)
{
  ir_value bits = NO_VALUE;
  for (unsigned lane = 0; lane < mask->lanes; lane++) {
    ir_value on = with_number(at, IR_NE, lane_of(at, mask->vector, lane), 0);
    bits = accumulate(at, IR_OR, bits,
                      with_number(at, IR_SHL, convert(at, bits_type(mask->lanes), on), lane));
  }
  return bits;
}

ir_value mask_as_bits(ir_builder at, const struct lowering *lowering, const struct mask *mask)
{
  ir_type type = bits_type(mask->lanes);
  if (IR_EXISTS(mask->bits))
    return mask->bits;
  if (IR_EXISTS(mask->known.number))
    return bit_field(
        at, convert(at, unsigned_type(shape_of(mask->known.number).size), mask->known.number),
        mask->known.first_bit, mask->lanes);
  if (predicate_is_constant(&mask->known)) {
    uint64_t bits = 0;
    for (unsigned lane = 0; lane < mask->lanes; lane++)
      bits |= (uint64_t)lane_is_active(mask, lane) << lane;
    return ir_constant(type, (int64_t)bits);
  }
  if (mask->known.shape == PREDICATE_UNIFORM)
    return with_number(at, IR_AND, spread(at, type, uniform_truth(at, mask)),
                       low_bits(mask->lanes));
  return lowering->register_size ? convert(at, type, read_vector(at, lowering, mask))
                                 : read_scalars(at, mask);
}
