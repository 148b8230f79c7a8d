/* Replaces a loop over lanes by vector statements that store what it would have stored. */
#include "passes/lanes/roots.h"

#include <stdlib.h>

#include "passes/lanes/run.h"
#include "passes/operation/costs.h"
#include "passes/operation/shorthand.h"
#include "plugin/ir/scalars.h"

enum { MAX_STATEMENTS = 160, MAX_LOCAL = 512, MAX_PARTS = 64, MAX_SCALAR_COST = 256 };

/* A store of neighbouring cells, or a value that is read after the loop. */
struct part {
  struct area *area;
  int64_t offset;
  ir_value value;
  unsigned lanes;
  struct term *terms[MAX_BUNDLE];
  struct plan *plan;
};

struct replacement {
  struct run *run;
  const ir_stmt *statements;
  unsigned count;
  ir_stmt place;
  struct part *parts;
  unsigned part_count;
};

/* ---- Which loops ---- */

static bool is_access(ir_stmt stmt)
{
  return ir_opcode(stmt) == IR_LOAD || ir_opcode(stmt) == IR_STORE;
}

/* Follows a pointer that the loop computes back to its start. */
static ir_value origin_of(ir_value pointer)
{
  for (unsigned depth = 0; depth < 4 && IR_EXISTS(ir_definition(pointer)); depth++) {
    ir_stmt definition = ir_definition(pointer);
    struct ir_address address;
    if (ir_takes_address(definition) && ir_reads_address(definition, &address))
      pointer = address.base;
    else if (ir_opcode(definition) == IR_ADD)
      pointer = ir_operand(definition, 0);
    else if (ir_opcode(definition) == IR_PHI)
      pointer = ir_operand(definition,
                           ir_id(ir_operand(definition, 0)) && ir_operand_count(definition) > 1);
  }
  return pointer;
}

static bool accesses_lane(ir_stmt stmt, bool has_vectors)
{
  struct ir_address address;
  struct ir_object object;
  int64_t offset;
  if (!is_access(stmt) || !ir_reads_address(stmt, &address))
    return false;
  bool varies = ir_id(address.base) != 0;
  for (unsigned i = 0; i < address.count; i++)
    varies |= !ir_is_constant(address.indices[i]);
  return varies &&
         (ir_footprint_of(stmt).indexes_vector ||
          (ir_reads_object(origin_of(address.base), &object, &offset) && object.is_local &&
           object.size <= MAX_LOCAL && (object.has_vectors || has_vectors)));
}

/* None if the loop is not one over lanes, or already has vector statements. */
static ir_stmt find_lane_access(const struct replacement *loop, bool has_vectors)
{
  ir_stmt found = {NULL};
  for (const ir_stmt *stmt = loop->statements; stmt < loop->statements + loop->count; stmt++) {
    ir_value value = ir_opcode(*stmt) == IR_STORE ? ir_operand(*stmt, 0) : ir_result(*stmt);
    if (IR_EXISTS(value) && shape_of(value).is_vector)
      return (ir_stmt){NULL};
    if (!IR_EXISTS(found) && accesses_lane(*stmt, has_vectors))
      found = *stmt;
  }
  return found;
}

/* ---- What it leaves behind ---- */

static struct part *new_part(struct replacement *loop)
{
  return loop->part_count < MAX_PARTS ? &loop->parts[loop->part_count++] : NULL;
}

static int by_offset(const void *a, const void *b)
{
  int64_t first = (*(const struct cell *const *)a)->offset,
          second = (*(const struct cell *const *)b)->offset;
  return (first > second) - (first < second);
}

/* The last store to each place of the area, in order. */
static const struct cell **final_cells(const struct cell *cells, const struct area *area,
                                       unsigned *count)
{
  unsigned room = 0;
  for (const struct cell *cell = cells; cell; cell = cell->older)
    room += cell->area == area;
  const struct cell **found = IR_NEW(const struct cell *, room);
  *count = 0;
  for (const struct cell *cell = cells; cell; cell = cell->older) {
    bool is_new = cell->area == area;
    for (unsigned i = *count; is_new && i-- > 0;)
      is_new = found[i]->offset != cell->offset;
    if (is_new)
      found[(*count)++] = cell;
  }
  qsort(found, *count, sizeof(const struct cell *), by_offset);
  return found;
}

/* How many of the cells one store of `lanes` at `start` would take; 0 if it cannot be made. */
static unsigned cells_within(const struct cell *const *cells, unsigned count, int64_t start,
                             unsigned lanes)
{
  const struct area *area = cells[0]->area;
  unsigned size = cells[0]->term->size, taken = 0;
  for (; taken < count && cells[taken]->offset < start + (int64_t)lanes * size; taken++)
    if (cells[taken]->term->size != size || (cells[taken]->offset - start) % size)
      return 0;
  /* Gaps are written with what they held. */
  bool fills_gaps = area->object.is_private && area->object.has_vectors && !area->distance &&
                    start % (lanes * size) == 0 && is_known_to_exist(area, start, lanes * size) &&
                    taken > 1 && 2 * (cells[taken - 1]->offset + size - start) > lanes * size;
  return taken == lanes || fills_gaps ? taken : 0;
}

static bool add_stores(struct replacement *loop, struct area *area)
{
  unsigned count;
  const struct cell **cells = final_cells(loop->run->cells, area, &count);
  for (int64_t done = INT64_MIN; count;) {
    struct part *part = new_part(loop);
    if (!part)
      return false;
    unsigned size = cells[0]->term->size, taken = 0;
    unsigned lanes = 2 * min_unsigned(MAX_BUNDLE, BYTE_MAP_MAX_SIZE / size);
    while (!taken) {
      lanes /= 2;
      part->offset = cells[0]->offset;
      taken = cells_within(cells, count, part->offset, lanes);
      if (!taken && part->offset - size >= done && part->offset > 0)
        taken = cells_within(cells, count, part->offset -= size, lanes);
    }
    part->area = area;
    part->lanes = lanes;
    ir_type type = cells[0]->term->type;
    for (unsigned lane = 0, next = 0; lane < lanes; lane++) {
      int64_t offset = part->offset + (int64_t)lane * size;
      bool is_stored = next < taken && cells[next]->offset == offset;
      part->terms[lane] =
          is_stored ? bitcast_term(type, cells[next++]->term) : load_term(area, offset, type);
      if (!part->terms[lane])
        return false;
    }
    done = part->offset + (int64_t)lanes * size;
    cells += taken;
    count -= taken;
  }
  return true;
}

static bool is_read_after(const struct ir_nest *nest, ir_value value)
{
  unsigned count;
  const ir_stmt *users = ir_users(value, &count);
  for (unsigned i = 0; i < count; i++)
    if (!ir_nest_contains(nest, ir_block_of(users[i])))
      return true;
  return false;
}

static bool add_result(struct replacement *loop, ir_stmt stmt)
{
  const struct run *run = loop->run;
  ir_value value = ir_result(stmt);
  if (!IR_EXISTS(value) || !is_read_after(run->nest, value))
    return true;
  if (run->leaves_early || is_wide_truth(shape_of(value)))
    return false;
  if (!ir_dominates(ir_block_of(stmt), run->way_out.from))
    return true;
  struct term *term = run->values[ir_id(value)];
  struct part *part =
      term && !(term->kind == TERM_ADDRESS && term->area->distance) ? new_part(loop) : NULL;
  if (part)
    *part = (struct part){.value = value, .lanes = 1, .terms = {term}};
  return part != NULL;
}

static bool may_touch_errno(const struct replacement *loop)
{
  for (unsigned i = 0; i < loop->count; i++)
    if (is_access(loop->statements[i]) &&
        ir_call_may_change(loop->run->reader.root_call, loop->statements[i]))
      return true;
  return false;
}

static bool find_parts(struct replacement *loop)
{
  loop->parts = IR_NEW(struct part, MAX_PARTS);
  for (struct area *area = all_areas(); area; area = area->next)
    if (area->is_stored && !add_stores(loop, area))
      return false;
  for (unsigned i = 0; i < loop->count; i++)
    if (!add_result(loop, loop->statements[i]))
      return false;
  return true;
}

/* ---- Deciding and building ---- */

static bool is_address(const struct part *part) { return part->terms[0]->kind == TERM_ADDRESS; }

/* Against the loop unrolled, which is what happens to it otherwise. */
static bool plans_gain(struct replacement *loop, enum round round)
{
  struct term *others[] = {loop->run->leaves_early, loop->run->reader.domain_error};
  struct part *end = loop->parts + loop->part_count;
  start_plans(round != ROUND_EARLY);
  for (const struct part *part = loop->parts; part < end; part++)
    for (unsigned lane = 0; lane < part->lanes; lane++)
      count_readers(part->terms[lane]);
  for (unsigned i = 0; i < 2; i++)
    count_readers(others[i]);

  struct tally before = start_tally(), after = start_tally();
  for (struct part *part = loop->parts; part < end; part++) {
    if (is_address(part))
      continue;
    part->plan = plan_bundle(part->terms, part->lanes, part->terms[0]->type);
    add_to_tally(&after, part->plan);
    for (unsigned lane = 0; lane < part->lanes; lane++)
      add_scalars_to_tally(&before, part->terms[lane]);
    before.cost += part->area ? part->lanes * COST_OPERATION : 0;
    after.cost += part->area ? register_count(part->plan->type) * COST_OPERATION : 0;
    after.vector_work += part->lanes > 1 && part->plan->count <= 1;
  }
  for (unsigned i = 0; i < 2; i++)
    if (others[i]) {
      add_to_tally(&after, plan_scalar(others[i]));
      add_scalars_to_tally(&before, others[i]);
    }
  /* GCC's vectorizer may yet do better with a loop that stays mostly scalar, and it is shorter. */
  return after.vector_work && after.scalar_cost <= MAX_SCALAR_COST && suits_round(&after, round) &&
         after.cost < before.cost &&
         (2 * after.scalar_cost <= after.cost || after.scalar_cost <= 4 * COST_OPERATION);
}

static void build_result(ir_builder at, const struct ir_nest *nest, const struct part *part)
{
  const struct term *term = part->terms[0];
  ir_value value = is_address(part) ? ir_build_object_address(at, &term->area->object,
                                                              ir_constant(term->type, term->number))
                                    : build_plan(at, part->plan, ir_type_of(part->value));
  ir_replace_after_nest(at, nest, part->value, value);
}

static void build_replacement(const struct replacement *loop)
{
  const struct run *run = loop->run;
  ir_builder at = ir_before_nest(run->nest, loop->place);
  ir_value *values = IR_NEW(ir_value, loop->part_count),
           *distances = IR_NEW(ir_value, loop->part_count);
  for (unsigned i = 0; i < loop->part_count; i++) {
    const struct part *part = &loop->parts[i];
    if (!part->area) {
      build_result(at, run->nest, part);
      continue;
    }

    values[i] = build_plan(at, part->plan, with_lanes(part->terms[0]->type, part->lanes));
    distances[i] = build_distance(at, part->area);
  }
  ir_value leaves_early = run->leaves_early ? build_plan(at, plan_scalar(run->leaves_early),
                                                         ir_truth_type(unsigned_type(4)))
                                            : NO_VALUE;
  if (run->reader.domain_error)
    build_domain_error(at, &run->reader, plan_scalar(run->reader.domain_error));
  for (unsigned i = 0; i < loop->part_count; i++) {
    const struct area *area = loop->parts[i].area;
    if (area)
      ir_build_object_store(at, values[i], &area->object, distances[i], loop->parts[i].offset,
                            area->memory);
  }
  ir_plan_bypass(run->nest, run->way_out, leaves_early, run->early_way_out);
}

/* Null if the loop is replaced. */
static const char *replace_loop(struct replacement *loop, const struct ir_nest *nest,
                                enum round round)
{
  struct run *run = loop->run;
  start_terms();
  start_areas();
  if (!run_nest(run, nest)) {
    loop->place = IR_EXISTS(run->place) ? run->place : loop->place;
    return run->obstacle;
  }
  if (run->reader.domain_error && (round != ROUND_WRITTEN || may_touch_errno(loop)))
    return "it may set errno";
  if (!find_parts(loop))
    return "what it leaves behind is not a vector";
  if (!plans_gain(loop, round))
    return "vector statements would cost no less";
  ir_remark(loop->place, "widened a loop over lanes");
  build_replacement(loop);
  return NULL;
}

void widen_lane_loops(enum round round)
{
  unsigned count;
  const struct ir_nest *nests = ir_find_nests(&count), *replaced = NULL;
  bool has_vectors = count && ir_has_vectors();
  struct run run = {.values = NULL};
  for (const struct ir_nest *nest = nests; nest < nests + count; nest++) {
    if (replaced && ir_nest_contains(replaced, nest->header))
      continue;
    struct replacement loop = {.run = &run};
    loop.statements = ir_nest_statements(nest, MAX_STATEMENTS, &loop.count);
    loop.place = loop.statements ? find_lane_access(&loop, has_vectors) : (ir_stmt){NULL};
    if (!IR_EXISTS(loop.place))
      continue;
    if (!run.values)
      run = new_run(ir_number_blocks());
    void *start = ir_allocate(1, 1);
    const char *obstacle = replace_loop(&loop, nest, round);
    if (obstacle && round == ROUND_CLEANED && nest->is_innermost)
      ir_missed(loop.place, "loop over lanes not widened: %s", obstacle);
    replaced = obstacle ? replaced : nest;
    ir_free_from(start);
  }
  ir_bypass_nests();
}
