/* The search for alternatives. From a map it goes up through moves, level by level, and at each
   level also through the lane-wise operations that make the map's sources. */
#include "passes/permute/alternative.h"

#include <string.h>

#include "passes/analysis/values.h"
#include "passes/analysis/wanted.h"
#include "passes/permute/resize.h"
#include "passes/shuffle/assemble.h"

enum {
  MAX_LEVELS = 256,       /* of moves above one map */
  END_LEVELS = 6,         /* at each end of those, the ones that are costed */
  MAX_SHARED_LEVELS = 3,  /* of those, moves that others read too */
  MAX_VECTOR_SOURCES = 8, /* in a map that is worth a cost */
  MAX_COSTED_MAPS = 48,   /* for one root */
  MAX_SEARCHED_MAPS = 32, /* for one root */
};

enum { WIDE_REGISTER = 32 };

struct searched {
  struct byte_map map;
  ir_type type;
  struct alternative *best;
};

struct finder {
  struct dying_set *dying;
  unsigned limit;
  bool may_search; /* for sequences of steps */
  unsigned visit;
  unsigned costed_count;
  unsigned searched_count;
  struct searched searched[MAX_SEARCHED_MAPS];
};

/* One map's search. */
struct goal {
  ir_type type;
  unsigned depth; /* of operations passed */
  unsigned statements_passed;
  struct alternative *best;
};

static struct alternative *best_alternative(struct finder *finder, struct byte_map map,
                                            ir_type type, unsigned depth);

static ir_stmt root_of(const struct finder *finder) { return finder->dying->nodes[0]->stmt; }

static struct alternative *stored(struct alternative alternative)
{
  struct alternative *copy = IR_NEW(struct alternative, 1);
  *copy = alternative;
  return copy;
}

/* ---- Costs ---- */

static unsigned cost_of_new(struct alternative *alternative, unsigned visit)
{
  if (!alternative || alternative->visit == visit)
    return 0;
  alternative->visit = visit;
  unsigned cost = alternative->own_cost;
  for (unsigned i = 0; i < 3; i++)
    cost += cost_of_new(alternative->parts[i], visit);
  return cost;
}

static void keep(struct finder *finder, struct alternative *alternative, ir_value value)
{
  const struct node *node = dying_set_node(finder->dying, value);
  if (dying_set_has(finder->dying, node))
    lane_set_add(&alternative->kept, node->index);
}

static unsigned total_of(struct finder *finder, struct alternative *alternative)
{
  for (unsigned i = 0; i < 3; i++)
    if (alternative->parts[i])
      lane_set_merge(&alternative->kept, &alternative->parts[i]->kept);
  return cost_of_new(alternative, ++finder->visit) +
         dying_set_cost(finder->dying, alternative->kept);
}

static unsigned limit_for(const struct finder *finder, const struct goal *goal)
{
  return goal->best ? goal->best->total : finder->limit;
}

/* At an equal cost, the alternative that starts further up has the shorter chain. */
static void offer(struct finder *finder, struct goal *goal, struct alternative alternative)
{
  alternative.statements_passed = goal->statements_passed;
  alternative.total = total_of(finder, &alternative);
  unsigned limit = limit_for(finder, goal);
  bool is_shorter = !goal->best || (alternative.kind == ALTERNATIVE_ASSEMBLE &&
                                    alternative.own_cost <= goal->best->own_cost &&
                                    alternative.statements_passed > goal->best->statements_passed);
  if (alternative.total < limit || (alternative.total == limit && is_shorter))
    goal->best = stored(alternative);
}

ir_value invariant_source(struct byte_map map, ir_stmt root)
{
  ir_value sources[BYTE_MAP_MAX_SIZE];
  return byte_map_sources(map, sources) == 1 && ir_is_invariant(sources[0], root)
             ? sources[0]
             : (ir_value){NULL};
}

/* Permutes from more than two sources are a tree already; lanes put in one by one are not. */
static unsigned max_vector_sources(const struct finder *finder)
{
  enum ir_op op = finder->dying->nodes[0]->op;
  return op == IR_INSERT || op == IR_CONSTRUCT ? MAX_VECTOR_SOURCES : 2;
}

static struct cost assembly_cost(const struct finder *finder, const struct alternative *alternative,
                                 unsigned limit)
{
  return assemble_cost_in_full(alternative->map, alternative->type,
                               finder->may_search ? limit : min_unsigned(limit, ONE_STEP_LIMIT));
}

/* A cheaper sequence may need more copies and constants, but must not come out longer. */
static unsigned cost_unless_longer(struct finder *finder, const struct goal *goal,
                                   const struct alternative *alternative, unsigned limit)
{
  struct cost cost = assembly_cost(finder, alternative, limit);
  if (goal->depth || alternative->node || cost.amount > limit || cost.overhead == 0)
    return cost.amount;
  unsigned spared = operations_spared(finder->dying, alternative->kept);
  /* One instruction for another needs whatever copies that one did. */
  bool is_like_for_like =
      cost.operations == 1 && cost.overhead == 1 && cost.amount <= COST_OPERATION + COST_SLIGHT;
  return is_like_for_like || cost.operations + cost.overhead <= spared ? cost.amount
                                                                       : COST_IMPOSSIBLE;
}

/* Offers the assembly of `alternative.map`, for which one source may be remade. */
static void offer_assembly(struct finder *finder, struct goal *goal, struct alternative alternative)
{
  ir_value sources[BYTE_MAP_MAX_SIZE];
  unsigned vectors = 0;
  for (unsigned i = byte_map_sources(alternative.map, sources); i-- > 0;) {
    struct ir_shape shape = shape_of(sources[i]);
    if (!is_number(shape))
      return;
    vectors += shape.is_vector;
    if (!alternative.node || !IR_SAME(sources[i], alternative.node->value))
      keep(finder, &alternative, sources[i]);
  }
  unsigned others = total_of(finder, &alternative), limit = limit_for(finder, goal);
  if (others > limit || vectors > max_vector_sources(finder) ||
      finder->costed_count == MAX_COSTED_MAPS)
    return;
  finder->costed_count++;

  /* Only an operand's permute is hoisted: the root's own would be outside the loop already. */
  if (goal->depth && !alternative.node &&
      IR_EXISTS(invariant_source(alternative.map, root_of(finder))))
    alternative.own_cost =
        min_unsigned(assembly_cost(finder, &alternative, 2 * COST_OPERATION).amount, COST_SLIGHT);
  else
    alternative.own_cost = cost_unless_longer(finder, goal, &alternative, limit - others);
  offer(finder, goal, alternative);
}

/* ---- Through loads and operations ---- */

static bool is_splat_of_first_lane(struct byte_map map, unsigned lane_size)
{
  return byte_maps_equal(byte_map_part(map, 0, map.size - lane_size),
                         byte_map_part(map, lane_size, map.size - lane_size));
}

static void offer_load(struct finder *finder, struct goal *goal, struct byte_map map)
{
  /* Registers this wide come with a load that fills all their lanes. */
  unsigned lane_size = ir_shape_of(goal->type).lane_size;
  bool is_splat =
      map.size >= WIDE_REGISTER && lane_size >= 4 && is_splat_of_first_lane(map, lane_size);
  struct byte_map loaded = is_splat ? byte_map_part(map, 0, lane_size) : map;
  struct origin start;
  if (!byte_map_is_run(loaded, &start) || (unsigned)start.offset % loaded.size ||
      loaded.size == shape_of(start.source).size)
    return;
  struct node *node = dying_set_node(finder->dying, start.source);
  if (node && node->op == IR_LOAD && ir_same_loop(node->stmt, root_of(finder)) &&
      ir_target_holds(goal->type))
    offer(finder, goal,
          (struct alternative){ALTERNATIVE_LOAD, loaded, goal->type, node, .own_cost = COST_LOAD});
}

static bool same_operation(const struct node *a, const struct node *b)
{
  if (a->op != b->op || !ir_types_match(ir_type_of(a->value), ir_type_of(b->value)))
    return false;
  for (unsigned i = ir_operand_count(a->stmt); i-- > 0;) {
    ir_value ours = ir_operand(a->stmt, i), theirs = ir_operand(b->stmt, i);
    if (shape_of(ours).is_vector ? !ir_types_match(ir_type_of(ours), ir_type_of(theirs))
                                 : !ir_values_match(ours, theirs))
      return false;
  }
  return true;
}

/* The map's whole lanes: each one's first byte, or no source if it is unwanted. */
static bool read_lanes(struct byte_map map, unsigned lane_size, struct origin *lanes)
{
  if (map.size % lane_size)
    return false;
  for (unsigned lane = 0; lane < map.size / lane_size; lane++) {
    struct byte_map bytes = byte_map_part(map, lane * lane_size, lane_size);
    if (byte_map_is_unwanted(bytes))
      lanes[lane] = (struct origin){{NULL}, 0};
    else if (!byte_map_is_run(bytes, &lanes[lane]) || (unsigned)lanes[lane].offset % lane_size)
      return false;
  }
  return true;
}

/* Gives free lanes values that the operation really had: those not yet taken, near their place. */
static void fill_free_lanes(struct origin *lanes, unsigned count, ir_value source)
{
  struct ir_shape shape = shape_of(source);
  struct lane_set taken = {{0}};
  for (unsigned lane = 0; lane < count; lane++)
    if (IR_SAME(lanes[lane].source, source))
      lane_set_add(&taken, (unsigned)lanes[lane].offset / shape.lane_size);
  for (unsigned lane = 0; lane < count; lane++) {
    if (IR_EXISTS(lanes[lane].source))
      continue;
    unsigned distance = 0;
    while (distance < shape.lanes && lane_set_has(&taken, (lane ^ distance) % shape.lanes))
      distance++;
    unsigned chosen = (lane ^ distance) % shape.lanes;
    lane_set_add(&taken, chosen);
    lanes[lane] = (struct origin){source, (int)(chosen * shape.lane_size)};
  }
}

static struct byte_map operand_map(const struct origin *lanes, unsigned count,
                                   const struct node *model, unsigned index)
{
  unsigned result_lane = shape_of(model->value).lane_size,
           size = shape_of(ir_operand(model->stmt, index)).lane_size;
  struct byte_map map = byte_map_unwanted(count * size), bytes = {0, NULL};
  ir_value current = {NULL};
  for (unsigned lane = 0; lane < count; lane++) {
    if (!IR_EXISTS(lanes[lane].source))
      continue;
    ir_value operand = defining_operand(lanes[lane].source, index);
    if (!IR_SAME(operand, current))
      bytes = byte_map_of(current = operand, 0, shape_of(operand).size);
    for (unsigned i = 0; i < size; i++)
      map.byte[lane * size + i] = bytes.byte[(unsigned)lanes[lane].offset / result_lane * size + i];
  }
  return map;
}

static bool has_unusable_operand(const struct node *node, unsigned lanes)
{
  for (unsigned i = ir_operand_count(node->stmt); i-- > 0;) {
    ir_value operand = ir_operand(node->stmt, i);
    struct ir_shape shape = shape_of(operand);
    if (shape.is_vector && (lanes * shape.lane_size > BYTE_MAP_MAX_SIZE ||
                            (shape.kind == IR_TRUTH && ir_is_constant(operand))))
      return true;
  }
  return false;
}

/* All the map's sources are made by one operation, which is done once on the mapped operands. */
static struct alternative *through_operation(struct finder *finder, struct byte_map map,
                                             unsigned depth)
{
  ir_value sources[BYTE_MAP_MAX_SIZE];
  unsigned source_count = byte_map_sources(map, sources);
  struct node *model = source_count ? dying_set_node(finder->dying, sources[0]) : NULL;
  if (!model || !dying_set_has(finder->dying, model) || depth == DYING_SET_MAX_OPERATION_DEPTH)
    return NULL;
  struct origin lanes[BYTE_MAP_MAX_SIZE];
  unsigned lane_size = shape_of(model->value).lane_size, count = map.size / lane_size;
  if (!read_lanes(map, lane_size, lanes) || !can_resize(model->stmt, count))
    return NULL;
  for (unsigned i = 0; i < source_count; i++) {
    const struct node *node = dying_set_node(finder->dying, sources[i]);
    if (!dying_set_has(finder->dying, node) || !same_operation(model, node) ||
        has_unusable_operand(node, count))
      return NULL;
  }
  if (lanes_may_trap(model->stmt))
    fill_free_lanes(lanes, count, sources[0]);

  struct alternative alternative = {ALTERNATIVE_OPERATION, map, resized_type(model->value, count),
                                    model, .own_cost = resized_cost(model->stmt, count)};
  for (unsigned i = 0; i < ir_operand_count(model->stmt); i++) {
    ir_value operand = ir_operand(model->stmt, i);
    if (!shape_of(operand).is_vector) {
      keep(finder, &alternative, operand);
      continue;
    }
    alternative.parts[i] = best_alternative(finder, operand_map(lanes, count, model, i),
                                            resized_type(operand, count), depth + 1);
    if (!alternative.parts[i])
      return NULL;
  }
  alternative.total = total_of(finder, &alternative);
  return stored(alternative);
}

/* One source's operation is redone with its lanes in their final places, which leaves a blend. */
static void offer_remade_source(struct finder *finder, struct goal *goal, struct byte_map map,
                                ir_value source)
{
  if (shape_of(source).size != map.size)
    return;
  struct byte_map own = byte_map_unwanted(map.size), blend = byte_map_copy(map);
  for (unsigned i = 0; i < map.size; i++) {
    if (IR_SAME(map.byte[i].source, source)) {
      own.byte[i] = map.byte[i];
      blend.byte[i].offset = (int)i;
    }
  }
  struct alternative *part =
      byte_maps_equal(blend, map) ? NULL : through_operation(finder, own, goal->depth);
  if (part)
    offer_assembly(
        finder, goal,
        (struct alternative){ALTERNATIVE_REMAKE, blend, goal->type, part->node, .parts = {part}});
}

static void offer_operations(struct finder *finder, struct goal *goal, struct byte_map map)
{
  /* A value that is wanted as it is gains nothing here; it has its own turn as a root. */
  struct origin start;
  if (byte_map_is_run(map, &start) && shape_of(start.source).size == map.size &&
      is_number(shape_of(start.source)))
    return;
  struct alternative *whole = through_operation(finder, map, goal->depth);
  if (whole) {
    whole->own_cost += part_cost(goal->type, whole->type, 0);
    whole->type = goal->type;
    offer(finder, goal, *whole);
  }
  ir_value sources[BYTE_MAP_MAX_SIZE];
  if (byte_map_sources(map, sources) == 2 && goal->depth == 0) {
    offer_remade_source(finder, goal, map, sources[0]);
    offer_remade_source(finder, goal, map, sources[1]);
  }
}

/* ---- Through moves ---- */

static void offer_all(struct finder *finder, struct goal *goal, struct byte_map map)
{
  map = byte_map_copy(map);
  /* A splat has the wanted lane in every place. */
  ir_value sources[BYTE_MAP_MAX_SIZE];
  for (unsigned s = byte_map_sources(map, sources); s-- > 0;) {
    struct ir_shape shape = shape_of(sources[s]);
    for (unsigned i = IR_EXISTS(splat_scalar(sources[s])) ? 0 : map.size; i < map.size; i++)
      if (IR_SAME(map.byte[i].source, sources[s]) &&
          (unsigned)map.byte[i].offset % shape.lane_size == i % shape.lane_size)
        map.byte[i].offset = (int)(i % shape.size);
  }
  offer_assembly(finder, goal, (struct alternative){ALTERNATIVE_ASSEMBLE, map, .type = goal->type});
  offer_load(finder, goal, map);
  offer_operations(finder, goal, map);
}

/* Moves that are rarely a good place to stop at, and of which a chain may be long. */
static bool is_passed_at_once(struct finder *finder, struct node *node)
{
  bool is_vector = shape_of(node->value).is_vector;
  if (node->op == IR_BITCAST)
    return is_vector == shape_of(ir_operand(node->stmt, 0)).is_vector;
  return dying_set_has(finder->dying, node) &&
         (node->op == IR_INSERT || (node->op == IR_EXTRACT && !is_vector));
}

enum reach { REACH_AT_ONCE, REACH_DYING, REACH_SHARED };

static bool pass_source(struct finder *finder, struct goal *goal, struct byte_map map,
                        ir_value source, enum reach reach)
{
  struct node *node = dying_set_node(finder->dying, source);
  if (!node || !node->origins.size)
    return false;
  /* Reaching into a loop from outside would keep a second value alive in it. */
  if (!ir_same_loop(node->stmt, root_of(finder)) && !ir_is_invariant(source, root_of(finder)))
    return false;
  if (reach == REACH_AT_ONCE ? !is_passed_at_once(finder, node)
                             : reach == REACH_DYING && !dying_set_has(finder->dying, node))
    return false;
  byte_map_substitute(map, source, node->origins);
  goal->statements_passed +=
      node_cost(node) >= COST_OPERATION && ir_same_loop(node->stmt, root_of(finder));
  return true;
}

static bool pass_level(struct finder *finder, struct goal *goal, struct byte_map map,
                       enum reach reach)
{
  ir_value sources[BYTE_MAP_MAX_SIZE];
  bool passed = false;
  for (unsigned i = 0, count = byte_map_sources(map, sources); i < count; i++)
    passed |= pass_source(finder, goal, map, sources[i], reach);
  return passed;
}

static void settle(struct finder *finder, struct goal *goal, struct byte_map map)
{
  for (unsigned level = 0; level < MAX_LEVELS && pass_level(finder, goal, map, REACH_AT_ONCE);
       level++)
    continue;
}

/* Of two sources, perhaps only one is worth passing. */
static void offer_one_sided(struct finder *finder, struct goal *goal, struct byte_map map)
{
  ir_value sources[BYTE_MAP_MAX_SIZE];
  unsigned passed = goal->statements_passed;
  for (unsigned i = byte_map_sources(map, sources) == 2 ? 0 : 2; i < 2; i++) {
    const struct node *other = dying_set_node(finder->dying, sources[!i]);
    if (!other || !other->origins.size)
      continue;
    struct byte_map one_sided = byte_map_copy(map);
    if (pass_source(finder, goal, one_sided, sources[i], REACH_SHARED)) {
      settle(finder, goal, one_sided);
      offer_all(finder, goal, one_sided);
    }
    goal->statements_passed = passed;
  }
}

static void search(struct finder *finder, struct goal *goal, struct byte_map start)
{
  /* Only the first and the last levels of a long chain are kept. */
  struct {
    struct byte_map map;
    unsigned statements_passed;
  } levels[2 * END_LEVELS];
  struct byte_map map = byte_map_copy(start);
  unsigned count = 0, shared = 0;
  do {
    settle(finder, goal, map);
    unsigned slot = count < END_LEVELS ? count : END_LEVELS + count % END_LEVELS;
    if (count < 2 * END_LEVELS)
      levels[slot].map = byte_map_copy(map);
    else
      memcpy(levels[slot].map.byte, map.byte, map.size * sizeof *map.byte);
    levels[slot].statements_passed = goal->statements_passed;
  } while (++count < MAX_LEVELS &&
           (pass_level(finder, goal, map, REACH_DYING) ||
            (shared++ < MAX_SHARED_LEVELS && pass_level(finder, goal, map, REACH_SHARED))));

  /* The furthest up go first: they leave least alive, and their totals spare costing the others. */
  for (unsigned slot = min_unsigned(count, 2 * END_LEVELS); slot-- > 0;) {
    goal->statements_passed = levels[slot].statements_passed;
    offer_all(finder, goal, levels[slot].map);
  }
  offer_one_sided(finder, goal, levels[0].map);
}

static struct alternative *best_alternative(struct finder *finder, struct byte_map map,
                                            ir_type type, unsigned depth)
{
  for (unsigned i = 0; i < finder->searched_count; i++)
    if (byte_maps_equal(finder->searched[i].map, map) &&
        ir_types_match(finder->searched[i].type, type))
      return finder->searched[i].best;
  if (finder->searched_count == MAX_SEARCHED_MAPS)
    return NULL;
  struct searched *searched = &finder->searched[finder->searched_count++];
  *searched = (struct searched){map, type, NULL};
  struct goal goal = {type, depth, 0, NULL};
  search(finder, &goal, map);
  return searched->best = goal.best;
}

struct alternative *alternative_for_move(struct dying_set *dying, struct byte_map map,
                                         unsigned limit, bool may_search)
{
  struct finder finder = {.dying = dying, .limit = limit, .may_search = may_search};
  return best_alternative(&finder, map, ir_type_of(dying->nodes[0]->value), 0);
}

/* ---- Moving a permute below the root ---- */

/* A move, at or just above `value`, that puts one vector's bytes in another order. */
static const struct node *permute_above(struct dying_set *dying, ir_value value, unsigned depth)
{
  const struct node *node = dying_set_node(dying, value);
  if (!node || !shape_of(value).is_vector || ir_use_count(value, 2) > 1)
    return NULL;
  ir_value sources[BYTE_MAP_MAX_SIZE];
  if (node->op == IR_PERMUTE || node->op == IR_TARGET_CALL)
    return byte_map_sources(node->origins, sources) == 1 ? node : NULL;
  const struct node *found = NULL;
  for (unsigned i = 0; depth && !found && i < ir_operand_count(node->stmt); i++)
    found = permute_above(dying, ir_operand(node->stmt, i), depth - 1);
  return found;
}

const struct node *shared_permute(struct dying_set *dying, const struct node *root)
{
  const struct node *permute = NULL;
  unsigned permuted = 0;
  for (unsigned i = 0; i < ir_operand_count(root->stmt); i++) {
    const struct node *found = permute_above(dying, ir_operand(root->stmt, i), 2);
    permuted += found != NULL;
    permute = permute ? permute : found;
  }
  return permuted > 1 ? permute : NULL;
}

struct alternative *alternative_for_operation(struct dying_set *dying, unsigned limit,
                                              bool may_search)
{
  struct node *root = dying->nodes[0];
  const struct node *permute = shared_permute(dying, root);
  unsigned size = shape_of(root->value).size;
  if (permute->origins.size != size)
    return NULL;

  /* The operation is done in the order before the permute. Its lanes are all the root's own. */
  struct byte_map before = byte_map_unwanted(size), after = byte_map_unwanted(size);
  for (unsigned i = 0; i < size; i++) {
    struct origin origin = permute->origins.byte[i];
    if (!IR_EXISTS(origin.source) || (unsigned)origin.offset >= size ||
        !origin_is_unwanted(before.byte[origin.offset]))
      return NULL;
    before.byte[origin.offset] = (struct origin){root->value, (int)i};
    after.byte[i] = (struct origin){root->value, origin.offset};
  }
  struct finder finder = {.dying = dying, .limit = limit, .may_search = may_search};
  struct goal goal = {ir_type_of(root->value), 0, 0, NULL};
  struct alternative *part = through_operation(&finder, before, 0);
  if (part)
    offer_assembly(
        &finder, &goal,
        (struct alternative){ALTERNATIVE_REMAKE, after, goal.type, root, .parts = {part}});
  return goal.best;
}
