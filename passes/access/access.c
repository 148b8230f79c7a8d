/* What the forms share: an access's description, its parts, and memory in the frame. */
#include "passes/access/access.h"

static void set_lanes(struct access *access, unsigned lanes)
{
  access->lanes = lanes;
  access->type = ir_vector_type(access->lane, lanes);
}

struct access outline_access(struct lowering *lowering, const struct ir_masked_call *call,
                             struct mask mask)
{
  struct ir_shape data = shape_of(call->value);
  /* Some targets pass a narrow scalar as an int. */
  if (!data.is_vector)
    data.lane_size = min_unsigned(data.lane_size, call->scale);
  struct access access = {.lowering = lowering,
                          .op = call->op,
                          .lane_size = data.lane_size,
                          .lane = unsigned_type(data.lane_size),
                          .mask = mask,
                          .pointer = call->pointer,
                          .index = call->index,
                          .by_address = call->by_address,
                          .scale = call->by_address ? 1 : call->scale,
                          .memory = call->memory};
  if (data.kind == IR_FLOAT && ir_masked_updates(call->op))
    access.lane = ir_lane_type(ir_type_of(call->value));
  set_lanes(&access, mask.lanes);
  return access;
}

struct access describe_access(ir_builder at, struct lowering *lowering,
                              const struct ir_masked_call *call, struct mask mask)
{
  struct access access = outline_access(lowering, call, mask);
  ir_value value = lanes_of(at, call->value, 0, mask.lanes);
  if (ir_is_undefined(without_bitcasts(value)))
    value = zero(ir_type_of(value));
  if (shape_of(value).lane_size > access.lane_size)
    value = convert(at, access.lane, value);
  access.value = ir_build_bitcast(at, shape_of(value).is_vector ? access.type : access.lane, value);
  access.index = lanes_of(at, call->index, 0, mask.lanes);
  return access;
}

struct access anchored_at(ir_builder at, const struct access *access, unsigned lane)
{
  struct access moved = *access;
  if (lane > 0 && (access->op == IR_MASKED_LOAD || access->op == IR_MASKED_STORE)) {
    moved.pointer =
        ir_build_hidden_copy(at, advance_by(at, access->pointer, lane_offset(access, lane)));
    moved.anchor = lane;
  }
  return moved;
}

struct access anchored_at_first_active(ir_builder at, const struct access *access)
{
  unsigned first = 0;
  /* GCC knows where a constant address lies in its object. */
  while (ir_id(access->pointer) && !lane_is_active(&access->mask, first))
    first++;
  return anchored_at(at, access, first);
}

ir_value build_in_parts(ir_builder at, const struct access *access, unsigned lanes,
                        build_form *form)
{
  if (lanes >= access->lanes)
    return form(at, access);
  unsigned count = access->lanes / lanes;
  ir_value *results = IR_NEW(ir_value, count);
  struct access whole = anchored_at(at, access, access->lanes - lanes), part = *access;
  part.pointer = advance_by(at, whole.pointer, lane_offset(&whole, 0));
  set_lanes(&part, lanes);
  for (unsigned i = 0; i < count; i++) {
    part.mask = mask_part(at, &access->mask, i * lanes, lanes);
    part.value = lanes_of(at, access->value, i * lanes, lanes);
    part.index = lanes_of(at, access->index, i * lanes, lanes);
    part.wide = lanes_of(at, access->wide, i * lanes, lanes);
    if (ir_masked_packs(access->op))
      part.mask.bits = mask_as_bits(at, access->lowering, &part.mask);
    results[i] = form(at, &part);
    if (i + 1 == count || ir_masked_indexes(access->op))
      continue;
    part.pointer =
        ir_masked_packs(access->op)
            ? element_at(at, part.pointer, count_bits(at, part.mask.bits, lanes), part.lane_size)
            : advance_by(at, whole.pointer, lane_offset(&whole, (i + 1) * lanes));
  }
  return ir_masked_loads(access->op) ? join(at, access->type, results, count) : NO_VALUE;
}

/* GCC would select lane by lane, by a mask register that compares lanes of another size. */
static bool compares_other_lanes(const struct mask *mask, ir_type type)
{
  ir_value truth = mask->known.truth, compared = mask->vector;
  if (IR_EXISTS(truth) && ir_is_comparison(defining_op(truth)))
    compared = defining_operand(truth, 0);
  return IR_EXISTS(compared) && shape_of(compared).lane_size != ir_shape_of(type).lane_size;
}

static bool selects_by_logic(const struct mask *mask, ir_type type)
{
  enum ir_truth_layout layout = ir_truth_layout_of(ir_truth_type(type));
  return layout == IR_TRUTH_IN_LANES || mask->known.shape == PREDICATE_UNIFORM ||
         (layout == IR_TRUTH_IN_BITS && compares_other_lanes(mask, type));
}

static ir_value inactive_lanes(ir_builder at, ir_value value, ir_value active)
{
  return binary(at, IR_AND, value, build_unary(at, IR_NOT, ir_type_of(active), active));
}

ir_value blend_by_mask(ir_builder at, const struct mask *mask, ir_value active, ir_value inactive)
{
  ir_type type = ir_type_of(active);
  if (!selects_by_logic(mask, type))
    return choose(at, mask_as_truth(at, mask, type), active, inactive);
  ir_value lanes = mask_as_lanes(at, mask, type);
  active = binary(at, IR_AND, active, lanes);
  return is_splat_of(inactive, 0) ? active
                                  : binary(at, IR_OR, active, inactive_lanes(at, inactive, lanes));
}

ir_value with_inactive_lanes(ir_builder at, const struct access *access, ir_value loaded)
{
  return blend_by_mask(at, &access->mask, loaded, access->value);
}

ir_value fill_zeroed_lanes(ir_builder at, const struct access *access, ir_value loaded)
{
  if (is_splat_of(access->value, 0))
    return loaded;
  if (!selects_by_logic(&access->mask, access->type))
    return with_inactive_lanes(at, access, loaded);
  return binary(at, IR_OR, loaded,
                inactive_lanes(at, access->value, mask_as_lanes(at, &access->mask, access->type)));
}

ir_value slot(struct lowering *lowering, enum slot_role role, unsigned size)
{
  unsigned power = 4;
  while (1u << power < size)
    power++;
  ir_value *address = &lowering->slots[role][power];
  if (!IR_EXISTS(*address))
    *address = ir_stack_bytes(1u << power, 16);
  return *address;
}

/* Memory of our own holds any type, at the alignment of its lanes. */
static struct ir_memory private_memory(ir_type type)
{
  return (struct ir_memory){.alignment = ir_shape_of(type).lane_size};
}

ir_value spill(ir_builder at, struct lowering *lowering, enum slot_role role, ir_value value)
{
  ir_value address = slot(lowering, role, shape_of(value).size);
  ir_build_store(at, value, address, 0, (struct ir_memory){.alignment = 16});
  return address;
}

ir_value load_private(ir_builder at, ir_type type, ir_value address, unsigned offset)
{
  return ir_build_load(at, type, address, (int)offset, private_memory(type));
}

ir_value decoy(const struct access *access, unsigned size)
{
  if (!ir_masked_loads(access->op))
    return slot(access->lowering, SLOT_SINK, size);
  enum { USUAL_SIZE = 64 };
  size = size < USUAL_SIZE ? USUAL_SIZE : size;
  return ir_constant_table(IR_NEW(uint8_t, size), size);
}

static ir_value pick_by_logic(ir_builder at, ir_type number, ir_value truth, ir_value if_true,
                              ir_value if_false)
{
  ir_value a = convert(at, number, if_true), b = convert(at, number, if_false);
  ir_value change = binary(at, IR_AND, binary(at, IR_XOR, a, b), spread(at, number, truth));
  return binary(at, IR_XOR, b, change);
}

ir_value pick(ir_builder at, const struct lowering *lowering, ir_value truth, ir_value if_true,
              ir_value if_false)
{
  bool is_address = shape_of(if_true).kind == IR_POINTER;
  ir_type type = is_address ? ir_address_type() : ir_type_of(if_true);
  ir_value picked =
      lowering->has_conditional_move && ir_shape_of(type).size <= address_size()
          ? ir_build(at, IR_SELECT, type, (ir_value[]){truth, if_true, if_false})
          : convert(at, type,
                    pick_by_logic(at, is_address ? size_type() : type, truth, if_true, if_false));
  /* GCC turns `c ? *(c ? p : decoy) : x` into a conditional move from *p, which reads *p
     whatever c is. */
  return is_address ? ir_build_hidden_copy(at, picked) : picked;
}
