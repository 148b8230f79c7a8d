/* The target's own masked instructions: by its hooks, or else as GIMPLE expresses them. */
#include "passes/masked/forms.h"

/* GIMPLE's index has the element's size and its own signedness. */
static ir_type portable_index_type(const struct access *access, unsigned lanes)
{
  return vector_type(shape_of(access->index).kind, access->lane_size, lanes);
}

static ir_value build_portable(ir_builder at, const struct access *access)
{
  struct ir_masked_call call = {.op = access->op,
                                .mask = mask_as_truth(at, &access->mask, access->type),
                                .pointer = access->pointer,
                                .value = access->value,
                                .scale = access->scale,
                                .memory = access->memory};
  if (IR_EXISTS(access->index))
    call.index = convert(at, portable_index_type(access, access->lanes), access->index);
  ir_value loaded = ir_build_masked(at, &call);
  if (!IR_EXISTS(loaded))
    return NO_VALUE;
  struct access blended = *access;
  blended.mask.known.truth = call.mask;
  return with_inactive_lanes(at, &blended, loaded);
}

static bool has_instruction(const struct access *access, unsigned lanes)
{
  const struct lowering *lowering = access->lowering;
  if (lanes * access->lane_size > lowering->register_size)
    return false;
  if (lowering->target->has_instruction)
    return lowering->target->has_instruction(access, lanes);
  if (ir_masked_packs(access->op) || access->by_address)
    return false;
  ir_type type = ir_vector_type(access->lane, lanes);
  if (!ir_masked_indexes(access->op))
    return ir_target_supports_masked(access->op, type, type);
  return access->lane_size >= 4 && shape_of(access->index).lane_size <= access->lane_size &&
         ir_target_supports_masked(access->op, type, portable_index_type(access, lanes));
}

/* The spare lanes of the narrowest instruction are then inactive. */
static bool needs_padding(const struct access *access)
{
  return !ir_masked_indexes(access->op) &&
         access_size(access) < access->lowering->target->smallest_size;
}

static unsigned padded_lanes(const struct access *access)
{
  return access->lowering->target->smallest_size / access->lane_size;
}

static ir_value build_padded(ir_builder at, const struct access *access)
{
  struct access padded = *access;
  padded.lanes = padded_lanes(access);
  padded.type = ir_vector_type(access->lane, padded.lanes);
  padded.value = pad(at, padded.type, access->value);
  padded.mask =
      mask_of_vector(pad(at, padded.type, mask_as_lanes(at, &access->mask, access->type)));
  padded.mask.known.saturated = true;
  /* A mask that fills a register is compared straight into a mask register. */
  if (ir_truth_layout_of(ir_truth_type(padded.type)) == IR_TRUTH_IN_BITS &&
      (shape_of(access->mask.vector).size >= BLOCK || IR_EXISTS(access->mask.known.number) ||
       predicate_is_constant(&access->mask.known)))
    padded.mask = mask_of_bits(at, mask_as_bits(at, access->lowering, &access->mask), padded.lanes);
  ir_value loaded = build_native(at, &padded);
  return IR_EXISTS(loaded) ? lanes_of(at, loaded, 0, access->lanes) : NO_VALUE;
}

unsigned native_lanes(const struct access *access)
{
  if (!access->is_builtin || ir_masked_updates(access->op))
    return 0;
  if (needs_padding(access))
    return has_instruction(access, padded_lanes(access)) ? access->lanes : 0;
  for (unsigned lanes = access->lanes; lanes >= 2; lanes /= 2)
    if (has_instruction(access, lanes))
      return lanes;
  return 0;
}

/* The wider integers that a store's value is cut from, or none. */
static ir_value before_truncation(const struct access *access)
{
  ir_value value = without_bitcasts(access->value), wide = NO_VALUE;
  while (is_integer_cast(value) && shape_of(value).lanes == access->lanes &&
         shape_of(defining_operand(value, 0)).lane_size >= shape_of(value).lane_size)
    wide = value = defining_operand(value, 0);
  return wide;
}

ir_value build_native(ir_builder at, const struct access *access)
{
  const struct masked_target *target = access->lowering->target;
  struct access truncating = *access;
  truncating.wide = access->op == IR_MASKED_STORE ? before_truncation(access) : NO_VALUE;
  for (unsigned lanes = access->lanes;
       target->truncates && IR_EXISTS(truncating.wide) && lanes >= 2; lanes /= 2)
    if (target->truncates(&truncating, lanes))
      return build_in_parts(at, &truncating, lanes, target->build);
  if (needs_padding(access))
    return build_padded(at, access);
  return build_in_parts(at, access, native_lanes(access),
                        target->build ? target->build : build_portable);
}
