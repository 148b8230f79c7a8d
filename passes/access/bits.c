/* A mask as an integer with one bit for each lane. */
#include "passes/access/access.h"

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

void count_bits_inline(ir_value number, unsigned lanes)
{
  enum { MAX_LOOKED_UP_LANES = 32 };
  ir_type word = bits_type(lanes);
  if (lanes > MAX_LOOKED_UP_LANES || ir_optimizing_size() || !ir_optimizing() ||
      ir_target_supports(IR_POPCOUNT, word, word))
    return;
  unsigned count;
  const ir_stmt *users = ir_users(number, &count);
  for (const ir_stmt *user = users; user < users + count; user++) {
    ir_value result = ir_result(*user);
    if (!IR_EXISTS(result))
      continue;
    if (ir_opcode(*user) == IR_CONVERT && shape_of(result).kind == IR_UNSIGNED) {
      count_bits_inline(result, lanes);
    } else if (ir_calls_popcount(*user)) {
      ir_builder at = ir_before(*user);
      ir_replace_call(
          *user, convert(at, ir_type_of(result), count_bits(at, convert(at, word, number), lanes)));
    }
  }
}

static ir_value read_vector(ir_builder at, const struct lowering *lowering, const struct mask *mask)
{
  if (mask_register_lanes(shape_of(mask->vector), lowering->register_size) == mask->lanes)
    return bits_of_truth(at, mask_as_truth(at, mask, ir_type_of(mask->vector)));
  return bits_of_lanes(at, mask->vector, mask->known.saturated, lowering->register_size);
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
