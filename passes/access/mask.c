/* A mask as a vector of lanes, a truth vector, a scalar truth or a length. */
#include "passes/access/access.h"

struct mask mask_of_vector(ir_value vector)
{
  return (struct mask){
      .lanes = shape_of(vector).lanes, .known = predicate_of(vector), .vector = vector};
}

static struct mask mask_of_number(uint64_t bits, unsigned lanes)
{
  int64_t values[64];
  for (unsigned lane = 0; lane < lanes; lane++)
    values[lane] = bits >> lane & 1 ? -1 : 0;
  return mask_of_vector(ir_constant_from_lanes(vector_type(IR_SIGNED, 1, lanes), values));
}

struct mask mask_of_bits(ir_builder at, ir_value bits, unsigned lanes)
{
  if (ir_is_constant(bits))
    return mask_of_number((uint64_t)ir_constant_lane(bits, 0), lanes);
  struct mask mask = {.lanes = lanes, .bits = bit_field(at, bits, 0, lanes)};
  if (lanes == 1)
    mask.known.shape = PREDICATE_UNIFORM;
  return mask;
}

struct mask mask_all_on(unsigned lanes)
{
  return mask_of_vector(ir_constant(vector_type(IR_SIGNED, 1, lanes), -1));
}

struct mask mask_of_prefix(ir_builder at, ir_type type, ir_value count)
{
  struct ir_shape shape = ir_shape_of(type);
  ir_type lanes = vector_type(IR_SIGNED, shape.lane_size, shape.lanes);
  ir_value limit = splat(at, convert(at, ir_lane_type(lanes), count), shape.lanes);
  return mask_of_vector(spread(at, lanes, binary(at, IR_GT, limit, ramp(lanes, 1))));
}

struct mask mask_part(ir_builder at, const struct mask *mask, unsigned first, unsigned lanes)
{
  struct mask part = {.lanes = lanes, .vector = lanes_of(at, mask->vector, first, lanes)};
  if (predicate_is_constant(&mask->known))
    return mask_of_vector(part.vector);
  part.known.saturated = mask->known.saturated;
  part.known.number = mask->known.number;
  part.known.first_bit = mask->known.first_bit + first;
  if (IR_EXISTS(mask->bits))
    part.bits = bit_field(at, mask->bits, first, lanes);
  return part;
}

bool lane_is_active(const struct mask *mask, unsigned lane)
{
  return ir_constant_lane(mask->known.lanes, lane) != 0;
}

unsigned count_active(const struct mask *mask, unsigned first, unsigned lanes)
{
  unsigned count = 0;
  for (unsigned lane = first; lane < first + lanes; lane++)
    count += lane_is_active(mask, lane);
  return count;
}

ir_value uniform_truth(ir_builder at, const struct mask *mask)
{
  return with_number(at, IR_NE, IR_EXISTS(mask->bits) ? mask->bits : lane_of(at, mask->vector, 0),
                     0);
}

/* Can an int64_t hold the difference of two such numbers? */
static bool is_narrow(ir_value number) { return shape_of(number).size < 8; }

ir_value prefix_length(ir_builder at, const struct lowering *lowering, const struct mask *mask)
{
  const struct prefix *prefix = &mask->known.prefix;
  ir_value start = with_number(at, IR_ADD, prefix->start, prefix->start_addend);
  if (is_narrow(start)) {
    ir_type wide = ir_scalar_type(IR_SIGNED, 8);
    ir_value length =
        binary(at, IR_SUB, convert(at, wide, prefix->limit), convert(at, wide, start));
    length = with_number(at, IR_ADD, length, prefix->inclusive);
    return convert(at, size_type(),
                   with_number(at, IR_MIN, with_number(at, IR_MAX, length, 0), mask->lanes));
  }
  ir_type wide = unsigned_type(8);
  ir_value length = binary(at, IR_SUB, convert(at, wide, prefix->limit), convert(at, wide, start));
  length = with_number(at, IR_MIN, length, mask->lanes - prefix->inclusive);
  length = convert(at, size_type(), with_number(at, IR_ADD, length, prefix->inclusive));
  return pick(at, lowering, binary(at, IR_GE, prefix->limit, start), length, zero(size_type()));
}

ir_value all_lanes_active(ir_builder at, const struct lowering *lowering, const struct mask *mask)
{
  if (mask->known.shape == PREDICATE_UNIFORM)
    return uniform_truth(at, mask);
  return IR_EXISTS(mask->bits)
             ? with_number(at, IR_EQ, mask->bits, low_bits(mask->lanes))
             : with_number(at, IR_EQ, prefix_length(at, lowering, mask), mask->lanes);
}

static ir_value lanes_from_bits(ir_builder at, const struct mask *mask, ir_type type)
{
  ir_type lane = ir_lane_type(type);
  unsigned group = min_unsigned(mask->lanes, 8 * ir_shape_of(lane).size);
  ir_value copies[64];
  int64_t weights[64];
  for (unsigned i = 0; i < mask->lanes; i++) {
    copies[i] = i % group ? copies[i - 1] : convert(at, lane, bit_field(at, mask->bits, i, group));
    weights[i] = (int64_t)(UINT64_C(1) << i % group);
  }
  ir_value own_bit = binary(at, IR_AND, ir_build_construct(at, type, copies, mask->lanes),
                            ir_constant_from_lanes(type, weights));
  return spread(at, type, with_number(at, IR_NE, own_bit, 0));
}

ir_value mask_as_lanes(ir_builder at, const struct mask *mask, ir_type type)
{
  if (mask->known.shape == PREDICATE_UNIFORM)
    return splat(at, spread(at, ir_lane_type(type), uniform_truth(at, mask)), mask->lanes);
  if (!IR_EXISTS(mask->vector))
    return lanes_from_bits(at, mask, type);
  ir_type own = vector_type(IR_SIGNED, shape_of(mask->vector).lane_size, mask->lanes);
  ir_value lanes = mask->known.saturated ? ir_build_bitcast(at, own, mask->vector)
                                         : spread(at, own, with_number(at, IR_NE, mask->vector, 0));
  ir_type wanted = vector_type(IR_SIGNED, ir_shape_of(type).lane_size, mask->lanes);
  return ir_build_bitcast(at, type, convert(at, wanted, lanes));
}

ir_value mask_as_truth(ir_builder at, const struct mask *mask, ir_type type)
{
  ir_type truth = ir_truth_type(type);
  if (IR_EXISTS(mask->known.truth) && ir_types_match(truth, ir_type_of(mask->known.truth)))
    return mask->known.truth;
  bool is_a_cast = ir_truth_layout_of(truth) == IR_TRUTH_IN_LANES && ir_target_holds(type);
  if (IR_EXISTS(mask->vector) && ir_types_match(truth, ir_truth_type(ir_type_of(mask->vector))) &&
      !(is_a_cast && mask->known.saturated))
    return with_number(at, IR_NE, mask->vector, 0);
  ir_value lanes = mask_as_lanes(at, mask, type);
  return is_a_cast ? ir_build_bitcast(at, truth, lanes) : with_number(at, IR_NE, lanes, 0);
}
