/* The forms with one scalar access for each active lane. */
#include "passes/masked/forms.h"

#include "plugin/ir/control.h"

/* Each takes a general register from its load to its use. */
enum { MAX_LOADED_LANES = 8 };
/* An index reaches a decoy only to within its scale. */
enum { DECOY_MARGIN = 8 };

static ir_value address_from_integers(ir_builder at, const struct access *access, ir_value index)
{
  ir_value base = convert(at, size_type(), access->pointer);
  return convert(at, ir_address_type(), binary(at, IR_ADD, base, times(at, index, access->scale)));
}

static ir_value indexed_address(ir_builder at, const struct access *access, ir_value index)
{
  /* An instruction's base may be null, with whole addresses for indices. */
  return access->is_builtin && !access->by_address
             ? element_at(at, access->pointer, index, access->scale)
             : address_from_integers(at, access, index);
}

static ir_value updated_bucket(ir_builder at, enum ir_masked_op op, ir_value bucket, ir_value n)
{
  if (op == IR_HISTOGRAM_UMIN || op == IR_HISTOGRAM_UMAX)
    return binary(at, op == IR_HISTOGRAM_UMIN ? IR_MIN : IR_MAX, bucket, n);
  if (op == IR_HISTOGRAM_UADD_SAT)
    bucket = binary(at, IR_MIN, bucket, ir_build(at, IR_NOT, ir_type_of(n), &n));
  return binary(at, IR_ADD, bucket, n);
}

/* Does one lane's work. Returns what a load read; a write takes `value`. */
static ir_value access_element(ir_builder at, const struct access *access, ir_value address,
                               int offset, ir_value value)
{
  if (ir_masked_loads(access->op))
    return ir_build_load(at, access->lane, address, offset, access->memory);
  if (ir_masked_updates(access->op))
    value = updated_bucket(at, access->op,
                           ir_build_load(at, access->lane, address, offset, access->memory), value);
  ir_build_store(at, value, address, offset, access->memory);
  return NO_VALUE;
}

/* A vector whose lanes are wanted one by one. */
struct lane_source {
  ir_value value;
  ir_value copy; /* in the frame, if loads are cheaper than extracts */
  ir_stmt load;  /* of the vector, if its lanes are better loaded from there */
};

static struct lane_source lane_source(ir_builder at, const struct access *access,
                                      enum slot_role role, ir_value value)
{
  struct lane_source source = {.value = value};
  if (!IR_EXISTS(value) || ir_is_constant(value) || !access->lowering->register_size ||
      access->lowering->sanitizing)
    return source;
  struct ir_shape shape = shape_of(value);
  ir_value loaded = without_bitcasts(value);
  if (role == SLOT_INDEX && shape.lanes <= MAX_LOADED_LANES && defining_op(loaded) == IR_LOAD &&
      IR_SAME(ir_block_of(ir_definition(loaded)), ir_block_of(at.before)))
    source.load = ir_definition(loaded);
  /* GCC may turn these loads back into extracts, and those of a short index it does badly. */
  else if (role == SLOT_INDEX && shape.lanes >= 4 && shape.size <= 16)
    source.copy = ir_build_hidden_copy(at, spill(at, access->lowering, role, value));
  else if (shape.lanes > 4)
    source.copy = spill(at, access->lowering, role, value);
  return source;
}

static ir_value read_lane(ir_builder at, struct lane_source source, unsigned lane)
{
  if (IR_EXISTS(source.load))
    return ir_build_load_part(source.load, ir_lane_type(ir_type_of(source.value)),
                              lane * shape_of(source.value).lane_size);
  if (!IR_EXISTS(source.copy))
    return IR_EXISTS(source.value) ? lane_of(at, source.value, lane) : NO_VALUE;
  return load_private(at, ir_lane_type(ir_type_of(source.value)), source.copy,
                      lane * shape_of(source.value).lane_size);
}

/* The lanes that an access reads from its operands. */
struct operands {
  struct lane_source index, written;
};

static struct operands operands_of(ir_builder at, const struct access *access)
{
  ir_value written = ir_masked_loads(access->op) ? NO_VALUE : access->value;
  return (struct operands){lane_source(at, access, SLOT_INDEX, access->index),
                           lane_source(at, access, SLOT_VALUE, written)};
}

/* `place` is the lane's element, for an access without an index. */
static ir_value access_lane(ir_builder at, const struct access *access, struct operands operands,
                            unsigned lane, ir_value place, int offset)
{
  ir_value value = read_lane(at, operands.written, lane);
  if (!IR_EXISTS(access->index))
    return access_element(at, access, place, offset, value);
  ir_value address = indexed_address(at, access, read_lane(at, operands.index, lane));
  return access_element(at, access, address, 0, value);
}

static ir_value collect(ir_builder at, const struct access *access, const ir_value *lanes)
{
  return ir_masked_loads(access->op) ? ir_build_construct(at, access->type, lanes, access->lanes)
                                     : NO_VALUE;
}

ir_value build_constant_lanes(ir_builder at, const struct access *access)
{
  struct operands operands = operands_of(at, access);
  struct access moved = anchored_at_first_active(at, access);
  ir_value lanes[IR_MAX_LANES];
  for (unsigned lane = 0, rank = 0; lane < access->lanes; lane++) {
    if (lane_is_active(&access->mask, lane)) {
      unsigned position = ir_masked_packs(access->op) ? rank++ : lane;
      lanes[lane] =
          access_lane(at, access, operands, lane, moved.pointer, lane_offset(&moved, position));
    } else if (ir_masked_loads(access->op)) {
      lanes[lane] = lane_of(at, access->value, lane);
    }
  }
  return collect(at, access, lanes);
}

static ir_value has_lane(ir_builder at, ir_value bits, unsigned lane)
{
  /* Few targets test a bit above the 31st in one instruction. */
  ir_value word = bit_field(at, bits, lane / 32 * 32, 32);
  return has_any_of(at, word, INT64_C(1) << lane % 32);
}

ir_value build_branches(ir_builder at, const struct access *access)
{
  ir_value bits = mask_as_bits(at, access->lowering, &access->mask);
  struct operands operands = operands_of(at, access);
  bool packs = ir_masked_packs(access->op), loads = ir_masked_loads(access->op);
  struct access moved = anchored_at(at, access, access->lanes - 1);
  ir_value lanes[64], next = moved.pointer;
  for (unsigned lane = 0; lane < access->lanes; lane++) {
    struct ir_branch branch = ir_begin_branch(at, has_lane(at, bits, lane), 50);
    lanes[lane] = access_lane(branch.if_true, access, operands, lane, next,
                              packs ? 0 : lane_offset(&moved, lane));
    if (loads)
      lanes[lane] =
          ir_build_merge(branch, lanes[lane], lane_of(branch.if_false, access->value, lane));
    if (packs)
      next = ir_build_merge(branch, advance_by(branch.if_true, next, access->lane_size), next);
    ir_end_branch(branch);
  }
  return collect(at, access, lanes);
}

/* An inactive lane adds zero to zero, which raises no floating-point exception. */
static ir_value harmless_addend(ir_builder at, const struct access *access, ir_value active,
                                ir_value addend, ir_value elsewhere)
{
  ir_type number = unsigned_type(access->lane_size);
  ir_build_store(at, zero(number), elsewhere, 0,
                 (struct ir_memory){.alignment = access->lane_size});
  ir_value kept =
      binary(at, IR_AND, ir_build_bitcast(at, number, addend), spread(at, number, active));
  return ir_build_bitcast(at, access->lane, kept);
}

/* The index at which a gather, scatter or histogram finds `place`, less up to one element. */
static ir_value index_of_place(ir_builder at, const struct access *access, ir_value place)
{
  ir_value distance = binary(at, IR_SUB, convert(at, size_type(), place),
                             convert(at, size_type(), access->pointer));
  return with_number(at, IR_DIV, distance, access->scale);
}

/* Choosing the index leaves its scaling to the access's own instruction. */
static ir_value pick_indexed(ir_builder at, const struct access *access, ir_value active,
                             ir_value index, ir_value decoy_index)
{
  ir_value picked = pick(at, access->lowering, active,
                         convert(at, ir_address_type(), convert(at, size_type(), index)),
                         convert(at, ir_address_type(), decoy_index));
  return address_from_integers(at, access, picked);
}

/* Every lane is accessed, but an inactive one at a decoy's address.  */
ir_value build_branchless(ir_builder at, const struct access *access)
{
  ir_value bits = mask_as_bits(at, access->lowering, &access->mask);
  struct operands operands = operands_of(at, access);
  struct access moved = anchored_at(at, access, access->lanes - 1);
  ir_value lanes[64];
  bool packs = ir_masked_packs(access->op);
  /* A float's decoy must be hit exactly. */
  bool is_float = ir_shape_of(access->lane).kind == IR_FLOAT;
  bool picks_index = IR_EXISTS(access->index) && !is_float && !access->by_address;
  unsigned margin = picks_index ? DECOY_MARGIN : 0;
  ir_value decoys = advance_by(at, decoy(access, access_size(access) + margin),
                               (int)margin - lane_offset(&moved, 0));
  /* GCC would take a store from the user's pointer to miss the frame, and might schedule it among
     the last reads of a variable whose place the decoy has taken. */
  if (picks_index && !ir_masked_loads(access->op))
    moved.pointer = ir_build_hidden_copy(at, moved.pointer);
  ir_value decoy_index = picks_index ? index_of_place(at, &moved, decoys) : NO_VALUE;
  for (unsigned lane = 0; lane < access->lanes; lane++) {
    ir_value address = moved.pointer, elsewhere = decoys;
    int offset = packs ? 0 : lane_offset(&moved, lane);
    /* Updates of one decoy would wait for each other. */
    if (ir_masked_updates(access->op))
      elsewhere = advance_by(at, decoys, offset);
    ir_value index = read_lane(at, operands.index, lane);
    ir_value active = has_lane(at, bits, lane), value = read_lane(at, operands.written, lane);
    if (is_float)
      value = harmless_addend(at, access, active, value, elsewhere);
    if (packs && lane + 1 < access->lanes)
      moved.pointer = element_at(at, address, bit_field(at, bits, lane, 1), access->lane_size);
    if (picks_index) {
      unsigned own = ir_masked_updates(access->op) ? lane : 0;
      address = pick_indexed(at, &moved, active, index, with_number(at, IR_ADD, decoy_index, own));
    } else {
      if (IR_EXISTS(index))
        address = indexed_address(at, access, index);
      address = pick(at, access->lowering, active, address, elsewhere);
    }
    lanes[lane] = access_element(at, access, address, IR_EXISTS(index) ? 0 : offset, value);
  }
  ir_value loaded = collect(at, access, lanes);
  return IR_EXISTS(loaded) ? fill_zeroed_lanes(at, access, loaded) : NO_VALUE;
}

/* One iteration of the loop. `values` and `indices` are copies in the frame. */
static void access_variable_lane(ir_builder at, const struct access *access, ir_value lane,
                                 ir_value packed, ir_value values, ir_value indices)
{
  ir_value address = packed;
  if (IR_EXISTS(indices)) {
    ir_value place = element_at(at, indices, lane, shape_of(access->index).lane_size);
    address = indexed_address(at, access,
                              load_private(at, ir_lane_type(ir_type_of(access->index)), place, 0));
  } else if (!IR_EXISTS(packed)) {
    address = element_at(at, access->pointer, lane, access->lane_size);
  }
  ir_value own = IR_EXISTS(values) ? element_at(at, values, lane, access->lane_size) : NO_VALUE;
  if (ir_masked_loads(access->op))
    ir_build_store(at, access_element(at, access, address, 0, NO_VALUE), own, 0,
                   (struct ir_memory){.alignment = access->lane_size});
  else
    access_element(at, access, address, 0,
                   IR_EXISTS(own) ? load_private(at, access->lane, own, 0) : access->value);
}

ir_value build_loop(ir_builder at, const struct access *access)
{
  ir_value bits = mask_as_bits(at, access->lowering, &access->mask);
  ir_value values = NO_VALUE, indices = NO_VALUE, packed = NO_VALUE;
  if (shape_of(access->value).is_vector)
    values = spill(at, access->lowering, SLOT_VALUE, access->value);
  if (IR_EXISTS(access->index))
    indices = spill(at, access->lowering, SLOT_INDEX, access->index);

  struct ir_branch any = ir_begin_branch(at, with_number(at, IR_NE, bits, 0), 90);
  struct ir_do_loop loop = ir_begin_do_loop(any.if_true, access->lanes / 2 + 1);
  ir_value left = ir_build_carried(loop, bits);
  if (ir_masked_packs(access->op)) {
    packed = ir_build_carried(loop, access->pointer);
    ir_carry(loop, packed, advance_by(loop.body, packed, access->lane_size));
  }
  ir_value lane = convert(loop.body, unsigned_type(4), ir_build_lowest_bit(loop.body, left));
  access_variable_lane(loop.body, access, lane, packed, values, indices);
  ir_value rest = binary(loop.body, IR_AND, left, with_number(loop.body, IR_ADD, left, -1));
  ir_carry(loop, left, rest);
  ir_end_do_loop(loop, with_number(loop.body, IR_NE, rest, 0));
  ir_end_branch(any);
  return ir_masked_loads(access->op)
             ? ir_build_load(at, access->type, values, 0, (struct ir_memory){.alignment = 16})
             : NO_VALUE;
}
