/* Widens loads and stores. Each may alias anything, and none touches the memory of a lane that is
   off. Cells of several members are moved as several vectors of unsigned integers. */
#include "passes/widen/stage.h"

struct ir_memory memory_of(const struct node *node)
{
  const struct access *access = node->access;
  unsigned alignment = node->shape.size;
  for (unsigned i = 0; i < MAX_MEMBERS; i++)
    if (access->members[i])
      alignment = min_unsigned(alignment, access->members[i]->access->address.alignment);
  return (struct ir_memory){.alignment = alignment};
}

ir_value as_pointer(const struct stage *stage, ir_value address)
{
  return convert(stage->at, ir_address_type(), address);
}

ir_value sum_of_terms(const struct stage *stage, const struct access *access, bool only_uniform)
{
  ir_builder at = stage->at;
  ir_type type = stage->body->address_type;
  if (access->spans_row)
    return binary(at, IR_ADD, first_address(stage->before, stage->body, access),
                  with_number(at, IR_MUL, stage->done, access->stride));
  ir_value sum = NO_VALUE;
  for (const struct term *term = access->terms; term < access->terms + access->term_count; term++) {
    if (only_uniform && term->node->variation != UNIFORM)
      continue;
    ir_value value = as_scalar(at, type, scalar_of(stage, term->node));
    sum = accumulate(at, IR_ADD, sum, with_number(at, IR_MUL, value, term->scale));
  }
  return accumulate(at, IR_ADD, sum, ir_constant(type, access->offset));
}

/* Each lane's copy of a private scalar exists, and no other thread sees it. The index into a
   private array may be anything in a lane that is off. */
static bool is_private_scalar(const struct node *node)
{
  const struct access *access = node->access;
  return access->address.is_simd_copy && access->stride == node->shape.size &&
         access->term_count <= 2 && access->offset == 0;
}

ir_value build_masked(const struct stage *stage, const struct node *node, ir_value mask,
                      ir_value address, ir_value value, ir_value index)
{
  bool loads = node->role == NODE_LOAD;
  ir_type type = ir_type_of(value);
  ir_value pointer = IR_EXISTS(address) ? as_pointer(stage, address) : zero(ir_address_type());
  if (!IR_EXISTS(index) && (!IR_EXISTS(mask) || is_private_scalar(node))) {
    ir_value old = loads || IR_EXISTS(mask)
                       ? ir_build_load(stage->at, type, pointer, 0, memory_of(node))
                       : NO_VALUE;
    if (loads)
      return old;
    ir_build_store(stage->at, IR_EXISTS(mask) ? blend(stage, mask, value, old) : value, pointer, 0,
                   memory_of(node));
    return NO_VALUE;
  }
  struct ir_masked_call call = {
      .op = IR_EXISTS(index) ? (loads ? IR_MASKED_GATHER : IR_MASKED_SCATTER)
                             : (loads ? IR_MASKED_LOAD : IR_MASKED_STORE),
      .mask = IR_EXISTS(mask) ? mask_for(stage->at, mask, type)
                              : ir_constant(with_integer_lanes(type, IR_SIGNED), -1),
      .pointer = pointer,
      .value = value,
      .index = index,
      .by_address = !IR_EXISTS(address),
      .memory = memory_of(node)};
  return ir_build_masked_builtin(stage->at, &call);
}

ir_value pick_lanes(const struct stage *stage, const ir_value *sources, unsigned count,
                    const unsigned *picks)
{
  ir_value result = sources[0];
  ir_type type = ir_type_of(result);
  for (unsigned source = count > 1; source < count; source++) {
    int64_t selector[IR_MAX_LANES];
    for (unsigned lane = 0; lane < stage->lanes; lane++) {
      unsigned from = picks[lane] / stage->lanes, there = picks[lane] % stage->lanes;
      selector[lane] = from == source             ? stage->lanes + there
                       : source == 1 && from == 0 ? there
                                                  : lane;
    }
    ir_value indices = ir_constant_from_lanes(with_integer_lanes(type, IR_UNSIGNED), selector);
    result = ir_build(stage->at, IR_PERMUTE, type, (ir_value[]){result, sources[source], indices});
  }
  return result;
}

/* For one of the `width` vectors that the cells fill; none if all of it may be accessed. Where all
   lanes are on, a load may read the gaps between members, but not the gap after the last one. */
static ir_value mask_of_part(const struct stage *stage, const struct node *node, unsigned width,
                             unsigned part)
{
  const struct access *access = node->access;
  ir_type type = vector_type(IR_SIGNED, node->shape.size, stage->lanes);
  unsigned end = (stage->lanes - 1) * width + access->extent / node->shape.size,
           picks[IR_MAX_LANES];
  bool reads_gaps = node->role == NODE_LOAD && !IR_EXISTS(stage->live), is_full = true;
  int64_t wanted[IR_MAX_LANES];
  for (unsigned lane = 0; lane < stage->lanes; lane++) {
    unsigned element = part * stage->lanes + lane;
    wanted[lane] = (reads_gaps ? element < end : access->members[element % width] != NULL) ? -1 : 0;
    is_full &= wanted[lane] != 0;
    picks[lane] = element / width;
  }
  ir_value mask = is_full ? NO_VALUE : ir_constant_from_lanes(type, wanted);
  if (!IR_EXISTS(stage->live))
    return mask;
  ir_value live = mask_for(stage->at, stage->live, type);
  return both(stage->at, mask, width == 1 ? live : pick_lanes(stage, &live, 1, picks));
}

static ir_value access_part(const struct stage *stage, const struct node *node, ir_value address,
                            unsigned part, ir_value value)
{
  unsigned width = (unsigned)node->access->stride / node->shape.size;
  ir_value start = with_number(stage->at, IR_ADD, address, (int64_t)part * shape_of(value).size);
  return build_masked(stage, node, mask_of_part(stage, node, width, part), start, value, NO_VALUE);
}

void define_members(struct stage *stage, struct node *const *members, const ir_value *parts,
                    unsigned width)
{
  unsigned picks[IR_MAX_LANES];
  for (unsigned i = 0; i < width; i++) {
    struct node *member = members[i];
    if (!member)
      continue;
    for (unsigned lane = 0; lane < stage->lanes; lane++)
      picks[lane] = lane * width + i;
    ir_value vector = width == 1 || stage->body->stays_interleaved
                          ? parts[i]
                          : pick_lanes(stage, parts, width, picks);
    define(stage, member, &member->vector,
           ir_build_bitcast(stage->at, lanes_type(stage, member->type), vector));
  }
}

static void load_cells(struct stage *stage, const struct node *node, ir_value address)
{
  unsigned width = (unsigned)node->access->stride / node->shape.size;
  ir_value parts[MAX_MEMBERS] = {NO_VALUE};
  for (unsigned part = 0; part < width; part++)
    parts[part] = access_part(stage, node, address, part, zero(lanes_type(stage, node->type)));
  define_members(stage, node->access->members, parts, width);
}

static void store_cells(const struct stage *stage, const struct node *node)
{
  const struct access *access = node->access;
  unsigned width = (unsigned)access->stride / node->shape.size, picks[IR_MAX_LANES];
  ir_type type = lanes_type(stage, node->type);
  ir_value address = sum_of_terms(stage, access, false), members[MAX_MEMBERS] = {NO_VALUE};
  for (unsigned i = 0; i < width; i++) {
    const struct node *member = access->members[i];
    members[i] = member ? ir_build_bitcast(stage->at, type, vector_of(stage, member->operands[0]))
                        : zero(type);
  }
  for (unsigned part = 0; part < width; part++) {
    for (unsigned lane = 0; lane < stage->lanes; lane++) {
      unsigned element = part * stage->lanes + lane;
      picks[lane] = element % width * stage->lanes + element / width;
    }
    access_part(stage, node, address, part,
                width == 1 || stage->body->stays_interleaved
                    ? members[part]
                    : pick_lanes(stage, members, width, picks));
  }
}

static ir_value reversed(const struct stage *stage, ir_value vector)
{
  unsigned picks[IR_MAX_LANES];
  for (unsigned lane = 0; lane < stage->lanes; lane++)
    picks[lane] = stage->lanes - 1 - lane;
  return IR_EXISTS(vector) ? pick_lanes(stage, &vector, 1, picks) : vector;
}

/* For FORM_STRIDED and FORM_REVERSED. */
static ir_value access_strided(const struct stage *stage, const struct node *node, ir_value address,
                               ir_value value)
{
  int64_t stride = node->access->stride;
  if (node->access->form == FORM_STRIDED)
    return build_masked(stage, node, stage->live, address, value,
                        ramp(vector_type(IR_SIGNED, 4, stage->lanes), stride / node->shape.size));
  ir_value lowest = with_number(stage->at, IR_ADD, address, stride * (stage->lanes - 1));
  ir_value mask = reversed(stage, stage->live);
  return reversed(stage, build_masked(stage, node, mask, lowest, reversed(stage, value), NO_VALUE));
}

static bool is_last_member(const struct node *node)
{
  const struct node *later = node->next;
  while (later && (!later->access || later->local))
    later = later->next;
  return !later || later->access->leader != node->access->leader;
}

static void build_load(struct stage *stage, struct node *node)
{
  const struct access *access = node->access;
  ir_value address = sum_of_terms(stage, access, false);
  test_load(stage, access, span_of_lanes(stage, access, address));
  if (access->form == FORM_CELLS)
    load_cells(stage, node, address);
  else if (access->form != FORM_UNIFORM)
    define(stage, node, &node->vector,
           access_strided(stage, node, address, zero(lanes_type(stage, node->type))));
  else if (!node->spans_row)
    define(stage, node, &node->scalar,
           ir_build_load(stage->at, node->type, as_pointer(stage, address), 0, memory_of(node)));
  else
    define(stage, node, &node->scalar, node->in_first_iteration);
}

void build_access_node(struct stage *stage, struct node *node)
{
  const struct access *access = node->access;
  if (access->form == FORM_LOCAL) {
    build_local_access(stage, node);
  } else if (access->form == FORM_GATHER || access->form == FORM_GUARDED) {
    if (access->leader == node)
      build_gather(stage, node);
  } else if (node->role == NODE_LOAD) {
    if (access->leader == node)
      build_load(stage, node);
  } else if (access->form != FORM_CELLS) {
    access_strided(stage, node, sum_of_terms(stage, access, false),
                   vector_of(stage, node->operands[0]));
  } else if (is_last_member(node)) {
    store_cells(stage, access->leader);
  }
}
