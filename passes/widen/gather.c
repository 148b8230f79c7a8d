/* Widens the accesses whose lanes may lie anywhere. */
#include "passes/widen/stage.h"

static struct places places_of(const struct stage *stage, const struct access *access)
{
  ir_builder at = stage->at;
  struct places places = {sum_of_terms(stage, access, true), NO_VALUE, 1};
  if (access->index.node) {
    places.index = vector_of(stage, access->index.node);
    places.scale = access->index.scale;
    return places;
  }
  for (const struct term *term = access->terms; term < access->terms + access->term_count; term++) {
    if (term->node->variation != UNIFORM) {
      ir_value value =
          convert(at, lanes_type(stage, stage->body->address_type), vector_of(stage, term->node));
      places.index =
          accumulate(at, IR_ADD, places.index, with_number(at, IR_MUL, value, term->scale));
    }
  }
  return places;
}

static ir_value address_at(const struct stage *stage, const struct places *places, ir_value index)
{
  ir_value wide = as_scalar(stage->at, stage->body->address_type, index);
  return binary(stage->at, IR_ADD, places->base,
                with_number(stage->at, IR_MUL, wide, places->scale));
}

static ir_value access_each(const struct stage *stage, const struct node *node,
                            const struct places *places, ir_value value)
{
  ir_builder at = stage->at;
  if (places->scale == node->shape.size && node->access->base->variation == UNIFORM)
    return build_masked(stage, node, stage->live, places->base, value, places->index);
  ir_value wide = convert(at, lanes_type(stage, stage->body->address_type), places->index);
  ir_value addresses = binary(at, IR_ADD, with_number(at, IR_MUL, wide, places->scale),
                              broadcast(stage, at, places->base));
  return build_masked(stage, node, stage->live, NO_VALUE, value, addresses);
}

static ir_value load_each(const struct stage *stage, const struct node *node,
                          const struct places *places)
{
  test_gather(stage, node->access, places);
  return access_each(stage, node, places, zero(lanes_type(stage, node->type)));
}

/* With all lanes on, one load for each lane brings `width` neighbours, from member `first`. */
static void load_neighbours(struct stage *stage, const struct node *node, const ir_value *addresses,
                            unsigned first, unsigned width)
{
  unsigned size = node->shape.size, each = stage->lanes / width;
  ir_value chunks[MAX_LANES] = {NO_VALUE}, parts[MAX_MEMBERS];
  for (unsigned lane = 0; lane < stage->lanes; lane++)
    chunks[lane] = ir_build_load(stage->at, chunk_type(width * size), addresses[lane],
                                 (int)(first * size), memory_of(node));
  for (unsigned part = 0; part < width; part++)
    parts[part] =
        join(stage->at, lanes_type(stage, node->type), &chunks[(size_t)part * each], each);
  define_members(stage, &node->access->members[first], parts, width);
}

static void load_cells(struct stage *stage, const struct node *node, const struct places *places)
{
  test_gather(stage, node->access, places);
  ir_value addresses[MAX_LANES] = {NO_VALUE},
           indices = ir_build_hidden_copy(stage->at, spilled(stage, places->index));
  ir_type type = ir_lane_type(ir_type_of(places->index));
  unsigned size = ir_shape_of(type).size, count = node->access->extent / node->shape.size;
  for (unsigned lane = 0; lane < stage->lanes; lane++) {
    ir_value index = ir_build_load(stage->at, type, indices, (int)(lane * size),
                                   (struct ir_memory){.alignment = size});
    addresses[lane] = as_pointer(stage, address_at(stage, places, index));
  }
  for (unsigned first = 0, width = MAX_MEMBERS; first < count; first += width) {
    while (width > count - first)
      width /= 2;
    load_neighbours(stage, node, addresses, first, width);
  }
}

/* One register of a table, which may end within it. */
static ir_value table_part(const struct stage *stage, const struct node *node, ir_type type,
                           int64_t start)
{
  const struct ir_address *address = &node->access->address;
  int64_t present[IR_MAX_LANES];
  for (unsigned lane = 0; lane < ir_shape_of(type).lanes; lane++)
    present[lane] = start + (int64_t)lane * node->shape.size < address->bound_size ? -1 : 0;
  ir_value first = with_number(stage->at, IR_ADD, scalar_of(stage, node->access->base),
                               address->bound_offset + start);
  bool is_whole = start + ir_shape_of(type).size <= address->bound_size;
  ir_value mask =
      is_whole ? NO_VALUE : ir_constant_from_lanes(with_integer_lanes(type, IR_SIGNED), present);
  return build_masked(stage, node, mask, first, zero(type), NO_VALUE);
}

/* A permute picks from two registers, and a higher bit of the index from two permutes. */
static ir_value look_up(const struct stage *stage, const ir_value *table, unsigned count,
                        ir_value index)
{
  ir_builder at = stage->at;
  ir_type type = ir_type_of(table[0]);
  if (count <= 2)
    return ir_build(at, IR_PERMUTE, type, (ir_value[]){table[0], table[count - 1], index});
  ir_value is_high =
      with_number(at, IR_GE, as_integers(at, IR_SIGNED, index), 2 * (int64_t)shape_of(index).lanes);
  ir_value high = look_up(stage, table + 2, count - 2, index);
  return choose(at, is_high, high, look_up(stage, table, 2, index));
}

static ir_value load_from_table(const struct stage *stage, const struct node *node,
                                const struct places *places, unsigned register_size)
{
  const struct access *access = node->access;
  unsigned size = node->shape.size, lanes = register_size / size, count = 0;
  test_gather(stage, access, places);
  ir_value table[MAX_LANES] = {NO_VALUE}, parts[MAX_LANES] = {NO_VALUE};
  for (int64_t start = 0; start < access->address.bound_size; start += register_size)
    table[count++] = table_part(stage, node, ir_vector_type(node->type, lanes), start);
  ir_value index = convert(stage->at, vector_type(IR_UNSIGNED, size, stage->lanes), places->index);
  index =
      with_number(stage->at, IR_ADD, index, (access->offset - access->address.bound_offset) / size);
  for (unsigned i = 0; i < stage->lanes / lanes; i++)
    parts[i] = look_up(stage, table, count, lanes_of(stage->at, index, i * lanes, lanes));
  return join(stage->at, lanes_type(stage, node->type), parts, stage->lanes / lanes);
}

static ir_value load_run(const struct stage *stage, const struct node *node, ir_value address,
                         unsigned lanes)
{
  test_load(
      stage, node->access,
      (struct span){address, ir_constant(ir_type_of(address), (int64_t)lanes * node->shape.size)});
  return build_masked(stage, node, stage->live, address, zero(with_lanes(node->type, lanes)),
                      NO_VALUE);
}

/* Is each live lane's element the one after that of the lane a period before it? */
static ir_value follows_period(const struct stage *stage, const struct node *node,
                               const struct places *places)
{
  ir_builder at = stage->at;
  unsigned period = node->access->period, picks[IR_MAX_LANES];
  int64_t steps[IR_MAX_LANES], step = node->shape.size / places->scale;
  for (unsigned lane = 0; lane < stage->lanes; lane++) {
    picks[lane] = lane % period;
    steps[lane] = lane / period * step;
  }
  ir_type type = ir_type_of(places->index);
  ir_value firsts = pick_lanes(stage, &places->index, 1, picks);
  ir_value expected =
      build_wrapping(at, IR_ADD, type, (ir_value[]){firsts, ir_constant_from_lanes(type, steps)});
  ir_value strays = compare(stage, IR_NE, places->index, expected);
  if (shape_of(places->index).lane_size < ir_shape_of(stage->body->address_type).size)
    strays = binary(at, IR_OR, strays, compare(stage, step > 0 ? IR_LT : IR_GT, expected, firsts));
  return inverted(at, any_lane(stage, keep_lanes(stage, stage->live, strays)));
}

/* A lane's index, where that is a quotient and its dividend is not negative. */
static ir_value index_of_lane(const struct stage *stage, const struct access *access, unsigned lane)
{
  ir_builder at = stage->at;
  ir_type type = with_integer_lanes(access->quotient->type, IR_UNSIGNED);
  ir_value dividend = with_number(
      at, IR_ADD, as_scalar(at, type, access->quotient->operands[0]->scalar.value), lane);
  ir_value index = with_number(at, IR_DIV, dividend, access->period);
  if (access->addend)
    index = binary(at, IR_ADD, index, as_scalar(at, type, scalar_of(stage, access->addend)));
  return as_scalar(at, access->index.node->type, index);
}

static ir_value quotient_follows_period(const struct stage *stage, const struct access *access)
{
  struct node *dividend = access->quotient->operands[0];
  ir_value guard = with_number(stage->at, IR_GE, dividend->scalar.value, 0);
  last_lane_of(stage, dividend, &guard);
  ir_value first = index_of_lane(stage, access, 0);
  return both(stage->at, guard,
              binary(stage->at, IR_LE, first, index_of_lane(stage, access, stage->lanes - 1)));
}

/* Lanes that are a period apart lie side by side. */
static ir_value load_periods(const struct stage *stage, const struct node *node,
                             const struct places *places)
{
  unsigned period = node->access->period, each = stage->lanes / period, picks[IR_MAX_LANES];
  ir_value runs[MAX_LANES] = {NO_VALUE};
  for (unsigned i = 0; i < period; i++) {
    ir_value index = node->access->quotient ? index_of_lane(stage, node->access, i)
                                            : lane_of(stage->at, places->index, i);
    runs[i] = load_run(stage, node, address_at(stage, places, index), each);
  }
  for (unsigned lane = 0; lane < stage->lanes; lane++)
    picks[lane] = lane % period * each + lane / period;
  ir_value all = join(stage->at, lanes_type(stage, node->type), runs, period);
  return period == 1 ? all : pick_lanes(stage, &all, 1, picks);
}

static ir_value guard_of(const struct stage *stage, const struct access *access)
{
  ir_value guard = NO_VALUE;
  for (unsigned i = 0; i < access->term_count; i++)
    guard = both(stage->at, guard, guard_of_node(access->terms[i].node));
  return guard;
}

/* A clamped or halved coordinate is consecutive in the interior of a row. */
static ir_value load_if_consecutive(const struct stage *stage, const struct node *node,
                                    const struct places *places)
{
  const struct access *access = node->access;
  ir_value holds = access->quotient ? quotient_follows_period(stage, access)
                   : access->period ? follows_period(stage, node, places)
                                    : guard_of(stage, access);
  struct ir_branch branch = ir_begin_branch(stage->at, holds, 90);
  struct stage arm = *stage;
  arm.at = branch.if_true;
  ir_value loaded = access->period
                        ? load_periods(&arm, node, places)
                        : load_run(&arm, node, sum_of_terms(&arm, access, false), stage->lanes);
  arm.at = branch.if_false;
  ir_value result = ir_build_merge(branch, loaded, load_each(&arm, node, places));
  ir_end_branch(branch);
  return result;
}

void build_gather(struct stage *stage, struct node *node)
{
  const struct access *access = node->access;
  struct places places = places_of(stage, access);
  unsigned table_size = access->is_table ? table_register_size(stage->body, node, stage->lanes) : 0;
  if (node->role == NODE_STORE)
    access_each(stage, node, &places, vector_of(stage, node->operands[0]));
  else if (table_size)
    define(stage, node, &node->vector, load_from_table(stage, node, &places, table_size));
  else if (access->form == FORM_GUARDED || access->period)
    define(stage, node, &node->vector, load_if_consecutive(stage, node, &places));
  else if (access->extent > node->shape.size ||
           (!IR_EXISTS(stage->live) && places.scale != node->shape.size))
    load_cells(stage, node, &places);
  else
    define(stage, node, &node->vector, load_each(stage, node, &places));
}
