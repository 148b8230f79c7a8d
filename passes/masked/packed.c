/* Expand and compress without branches. The mask's bits, up to eight at a time, index a table that
   pairs each active lane with its rank: its place among the packed elements. */
#include "passes/masked/forms.h"

enum { MAX_GROUP = 8 };

/* For each value of the group's bits, a row of `units` entries a lane. Each entry names the unit
   that goes there, to expand or to compress; spare entries are 0. */
static uint8_t *rank_table(unsigned lanes, unsigned units, bool expands)
{
  uint8_t *table = IR_NEW(uint8_t, lanes * units << lanes), *row = table;
  for (unsigned bits = 0; bits < 1u << lanes; bits++, row += lanes * units)
    for (unsigned lane = 0, rank = 0; lane < lanes; rank += bits >> lane++ & 1)
      for (unsigned unit = 0; unit < units && bits >> lane & 1; unit++)
        row[(expands ? lane : rank) * units + unit] =
            (uint8_t)((expands ? rank : lane) * units + unit);
  return table;
}

/* ---- Scalar lanes. An inactive lane accesses its group's first packed element, or a decoy if
   the group has none. ---- */

static ir_value ranked_address(ir_builder at, const struct access *access, ir_value base,
                               ir_value row, unsigned lane)
{
  return element_at(at, base, load_private(at, unsigned_type(1), row, lane), access->lane_size);
}

static void compress_lanes(ir_builder at, const struct access *access, ir_value bits, ir_value base,
                           ir_value row, ir_value values, unsigned lanes)
{
  for (unsigned lane = 0; lane < lanes; lane++)
    ir_build_store(at, load_private(at, access->lane, values, lane * access->lane_size),
                   ranked_address(at, access, base, row, lane), 0, access->memory);
  /* The inactive lanes have overwritten the first element. */
  if (!access->mask.never_empty || lanes < access->lanes)
    bits = with_number(at, IR_OR, bits, 1 << (lanes - 1));
  ir_value first = ir_build_lowest_bit(at, bits);
  ir_value place = element_at(at, values, convert(at, unsigned_type(4), first), access->lane_size);
  ir_build_store(at, load_private(at, access->lane, place, 0), base, 0, access->memory);
}

ir_value build_ranked_lanes(ir_builder at, const struct access *access)
{
  bool expands = access->op == IR_MASKED_EXPAND;
  unsigned group = min_unsigned(access->lanes, MAX_GROUP);
  ir_value table = ir_constant_table(rank_table(group, 1, true), group << group);
  ir_value all_bits = mask_as_bits(at, access->lowering, &access->mask);
  ir_value values =
      expands ? NO_VALUE
              : ir_build_hidden_copy(at, spill(at, access->lowering, SLOT_VALUE, access->value));
  ir_value lanes[64], next = access->pointer;
  for (unsigned first = 0; first < access->lanes; first += group) {
    ir_value bits = group < access->lanes ? bit_field(at, all_bits, first, group) : all_bits;
    ir_value row = element_at(at, table, bits, group);
    ir_value base = access->mask.never_empty && group == access->lanes
                        ? next
                        : pick(at, access->lowering, with_number(at, IR_NE, bits, 0), next,
                               decoy(access, access->lane_size));
    if (!expands)
      compress_lanes(at, access, bits, base, row, advance_by(at, values, first * access->lane_size),
                     group);
    for (unsigned lane = 0; expands && lane < group; lane++)
      lanes[first + lane] = ir_build_load(
          at, access->lane, ranked_address(at, access, base, row, lane), 0, access->memory);
    if (first + group < access->lanes)
      next = element_at(at, next, count_bits(at, bits, group), access->lane_size);
  }
  if (!expands)
    return NO_VALUE;
  return with_inactive_lanes(at, access,
                             ir_build_construct(at, access->type, lanes, access->lanes));
}

/* ---- Permutes, of a group of 8 or 16 bytes by bytes, or of 32 by words of 4 ---- */

static ir_type permuted_type(unsigned group_size)
{
  return group_size == 32 ? vector_type(IR_UNSIGNED, 4, 8) : vector_type(IR_UNSIGNED, 1, 16);
}

static unsigned permuted_size(const struct access *access)
{
  const struct masked_target *target = access->lowering->target;
  bool by_words = target->permutes_words && target->permutes_words() && access->lane_size >= 4 &&
                  min_unsigned(access_size(access), access->lowering->register_size) >= 32;
  return by_words ? 32 : min_unsigned(16, MAX_GROUP * access->lane_size);
}

bool can_permute_packed(const struct access *access)
{
  unsigned size = permuted_size(access);
  ir_type type = permuted_type(size);
  return access->lowering->register_size && access_size(access) >= size &&
         size / access->lane_size >= 4 && ir_target_supports(IR_PERMUTE, type, type);
}

static ir_value selector_table(const struct access *access, unsigned size)
{
  unsigned lanes = size / access->lane_size;
  bool expands = access->op == IR_MASKED_EXPAND;
  if (size < 32)
    return ir_constant_table(rank_table(lanes, access->lane_size, expands), size << lanes);
  /* Four bits an entry keep the table to 1 KB. */
  uint8_t *table = rank_table(lanes, access->lane_size / 4, expands);
  for (size_t i = 0; i < 4u << lanes; i++)
    table[i] = (uint8_t)(table[2 * i] | table[2 * i + 1] << 4);
  return ir_constant_table(table, 4u << lanes);
}

/* Permutes the `size` bytes at `offset` in `source`. Returns their chunk_type. */
static ir_value permute_group(ir_builder at, ir_value source, unsigned offset, unsigned size,
                              ir_value table, ir_value bits)
{
  ir_type type = permuted_type(size);
  unsigned row_size = size == 32 ? 4 : size;
  ir_value row = load_private(at, chunk_type(row_size), element_at(at, table, bits, row_size), 0);
  unsigned held = min_unsigned(ir_shape_of(type).size, shape_of(source).size);
  ir_value data = pad(at, type, chunk_of(at, source, offset / held * held, held));
  ir_value selector =
      size == 32 ? binary(at, IR_SHR, splat(at, row, 8), ramp(type, 4)) : pad(at, type, row);
  selector = with_number(at, IR_ADD, selector, offset % held);
  return chunk_of(at, ir_build(at, IR_PERMUTE, type, (ir_value[]){data, data, selector}), 0, size);
}

/* Reads `count` elements; the other lanes are undefined. */
static ir_value load_packed(ir_builder at, const struct access *group, ir_value count)
{
  struct access load = *group;
  load.op = IR_MASKED_LOAD;
  if (native_lanes(&load) != load.lanes || ir_faults_throw())
    return load_prefix(at, &load, load.type, load.pointer, times(at, count, load.lane_size));
  load.mask = mask_of_prefix(at, load.type, count);
  load.value = zero(load.type);
  return build_native(at, &load);
}

static ir_value expand_group(ir_builder at, const struct access *group)
{
  unsigned size = access_size(group);
  ir_value bits = mask_as_bits(at, group->lowering, &group->mask);
  ir_value packed = load_packed(at, group, count_bits(at, bits, group->lanes));
  return permute_group(at, packed, 0, size, selector_table(group, size), bits);
}

/* Groups are stored whole, each over the spare end of the one before, while they fit in what the
   access writes. The rest meet in the frame, and are copied exactly. */
static void compress_groups(ir_builder at, const struct access *access, unsigned size)
{
  struct lowering *lowering = access->lowering;
  unsigned lanes = size / access->lane_size;
  ir_value table = selector_table(access, size), all_bits = access->mask.bits;
  ir_value total = times(at, count_bits(at, all_bits, access->lanes), access->lane_size);
  ir_value overflow = slot(lowering, SLOT_VALUE, access_size(access) + size);
  ir_value offset = zero(size_type()), written = offset;
  for (unsigned first = 0; first < access->lanes; first += lanes) {
    ir_value bits = lanes < access->lanes ? bit_field(at, all_bits, first, lanes) : all_bits;
    ir_value packed =
        permute_group(at, access->value, first * access->lane_size, size, table, bits);
    ir_value fits = binary(at, IR_LE, with_number(at, IR_ADD, offset, size), total);
    ir_value base = pick(at, lowering, fits, access->pointer, overflow);
    ir_build_store(at, packed, advance(at, base, offset), 0, access->memory);
    if (lanes == access->lanes)
      break;
    offset = binary(at, IR_ADD, offset, times(at, count_bits(at, bits, lanes), access->lane_size));
    written = pick(at, lowering, fits, offset, written);
  }
  copy_remainder(at, access, advance(at, access->pointer, written), advance(at, overflow, written),
                 binary(at, IR_SUB, total, written), size);
}

static struct access as_store(const struct access *access, unsigned size)
{
  struct access store = *access;
  store.op = IR_MASKED_STORE;
  store.lanes = size / access->lane_size;
  store.type = ir_vector_type(access->lane, store.lanes);
  return store;
}

static bool has_fast_store(const struct access *access, unsigned size)
{
  struct access store = as_store(access, size);
  return !ir_faults_throw() && native_lanes(&store) == store.lanes && native_is_fast(&store);
}

static ir_value compress_group(ir_builder at, const struct access *group)
{
  unsigned size = access_size(group);
  struct access store = as_store(group, size);
  ir_value packed =
      permute_group(at, group->value, 0, size, selector_table(group, size), group->mask.bits);
  store.value = ir_build_bitcast(at, store.type, packed);
  store.mask = mask_of_prefix(at, store.type, count_bits(at, group->mask.bits, group->lanes));
  return build_native(at, &store);
}

ir_value build_permuted(ir_builder at, const struct access *access)
{
  unsigned size = permuted_size(access);
  struct access with_bits = *access;
  with_bits.mask.bits = mask_as_bits(at, access->lowering, &access->mask);
  if (access->op == IR_MASKED_COMPRESS && has_fast_store(access, size))
    return build_in_parts(at, &with_bits, size / access->lane_size, compress_group);
  if (access->op == IR_MASKED_COMPRESS) {
    compress_groups(at, &with_bits, size);
    return NO_VALUE;
  }

  ir_value spread_out = build_in_parts(at, &with_bits, size / access->lane_size, expand_group);
  return with_inactive_lanes(at, access, ir_build_bitcast(at, access->type, spread_out));
}
