/* A branch on constants is followed, so a loop needs no analysis. After any other, both sides run
   under masks, in reverse postorder, until they meet again. */
#include "passes/lanes/run.h"

#include "passes/operation/shorthand.h"
#include "plugin/ir/scalars.h"

enum { MAX_STEPS = 6000, MAX_PENDING = 16, MAX_CELLS = 256 };

struct run_block {
  unsigned region; /* the fields below are of that stretch between a fork and its join */
  struct term *condition;
  const struct cell *cells;
};

static bool fail(struct run *run, ir_stmt place, const char *obstacle)
{
  if (!run->obstacle) {
    run->obstacle = obstacle;
    run->place = place;
  }
  return false;
}

static struct run_block *state_of(const struct run *run, ir_block block)
{
  return &run->blocks[ir_block_number(block)];
}

static struct term *value_in_run(struct reader *reader, ir_value value)
{
  struct run *run = (struct run *)reader;
  ir_stmt definition = ir_definition(value);
  if (IR_EXISTS(definition) && ir_nest_contains(run->nest, ir_block_of(definition)))
    return run->values[ir_id(value)];
  if (shape_of(value).kind == IR_POINTER)
    return address_term(value);
  return value_term(value);
}

static struct term *condition_in_run(struct reader *reader, ir_block block)
{
  const struct run *run = (struct run *)reader;
  return state_of(run, block)->region == run->region ? state_of(run, block)->condition : NULL;
}

/* ---- Memory ---- */

static const struct cell *with_cell(const struct cell *cells, struct area *area, int64_t offset,
                                    struct term *term)
{
  struct cell *cell = IR_NEW(struct cell, 1);
  *cell = (struct cell){area, offset, term, cells};
  return cell;
}

/* The newest store that touches those bytes. */
static const struct cell *find_cell(const struct cell *cells, const struct cell *end,
                                    const struct area *area, int64_t offset, unsigned size)
{
  for (; cells != end; cells = cells->older)
    if (cells->area == area && cells->offset < offset + size &&
        offset < cells->offset + cells->term->size)
      return cells;
  return NULL;
}

static bool is_exactly(const struct cell *cell, int64_t offset, unsigned size)
{
  return cell->offset == offset && cell->term->size == size;
}

static bool may_meet_store(const struct area *area, const struct area *except, bool is_load)
{
  for (const struct area *other = all_areas(); other; other = other->next) {
    if (other == except || !other->is_stored)
      continue;
    bool are_apart =
        other->object.handle != area->object.handle &&
        ((area->restriction && other->restriction && area->restriction != other->restriction) ||
         (is_load && !ir_aliases_conflict(area->memory.alias, other->memory.alias)) ||
         !ir_objects_may_overlap(&area->object, &other->object));
    if (!are_apart)
      return true;
  }
  return false;
}

/* All loads will come before all stores. */
static struct term *run_load(struct run *run, ir_stmt stmt, struct term *live)
{
  struct term *address = read_access(&run->reader, stmt, live);
  if (!address)
    return NULL;
  ir_type type = ir_type_of(ir_result(stmt)), bytes = term_type(type);
  struct term *term = lookup_term(address, bytes);
  if (may_meet_store(term ? term->area : address->area, term ? NULL : address->area, true)) {
    fail(run, stmt, "this may load what the loop has stored");
    return NULL;
  }
  if (term)
    return term_from_memory(type, term);
  unsigned size = ir_shape_of(bytes).size;
  const struct cell *cell = find_cell(run->cells, NULL, address->area, address->number, size);
  if (cell)
    return is_exactly(cell, address->number, size) ? term_from_memory(type, cell->term) : NULL;
  term = load_term(address->area, address->number, bytes);
  if (term && !always_holds(live))
    run->speculated = with_cell(run->speculated, address->area, address->number, term);
  return term_from_memory(type, term);
}

static bool run_store(struct run *run, ir_stmt stmt, struct term *live)
{
  ir_value value = ir_operand(stmt, 0);
  struct term *address = read_access(&run->reader, stmt, live);
  struct term *term =
      address ? term_for_memory(ir_type_of(value), value_in_run(&run->reader, value)) : NULL;
  if (!term)
    return false;
  const struct cell *cell = find_cell(run->cells, NULL, address->area, address->number, term->size);
  if (may_meet_store(address->area, address->area, false) ||
      (cell && !is_exactly(cell, address->number, term->size)))
    return fail(run, stmt, "this store may overlap another");
  address->area->is_stored = true;
  run->cells = with_cell(run->cells, address->area, address->number, term);
  return true;
}

static const struct cell *without_object(const struct cell *cells, const struct ir_object *object)
{
  if (!cells)
    return NULL;
  const struct cell *older = without_object(cells->older, object);
  if (cells->area->object.handle == object->handle)
    return older;
  return older == cells->older ? cells : with_cell(older, cells->area, cells->offset, cells->term);
}

/* ---- Where paths meet ---- */

static bool has_run(const struct run *run, ir_block block)
{
  return ir_block_number(block) && state_of(run, block)->region == run->region;
}

/* A path that skips the store must write what was there, which no other thread may see. */
static struct term *merge_cell(struct run *run, ir_block fork, ir_block join,
                               const struct cell *like)
{
  unsigned count = ir_predecessor_count(join), size = like->term->size;
  struct term **incoming = IR_NEW(struct term *, count);
  for (unsigned i = 0; i < count; i++) {
    ir_block from = ir_predecessor(join, i);
    if (!has_run(run, from))
      continue;
    const struct cell *cell =
        find_cell(state_of(run, from)->cells, NULL, like->area, like->offset, size);
    if (cell && is_exactly(cell, like->offset, size))
      incoming[i] = bitcast_term(like->term->type, cell->term);
    else if (!cell && like->area->object.is_private && !like->area->distance &&
             is_known_to_exist(like->area, like->offset, size))
      incoming[i] = load_term(like->area, like->offset, like->term->type);
  }
  return merge_by_path(&run->reader, fork, join, incoming, false);
}

static bool merge_memory(struct run *run, ir_block fork, ir_block join)
{
  const struct cell *common = state_of(run, fork)->cells;
  run->cells = common;
  for (unsigned i = ir_predecessor_count(join); i-- > 0;) {
    ir_block from = ir_predecessor(join, i);
    for (const struct cell *cell = has_run(run, from) ? state_of(run, from)->cells : common;
         cell != common; cell = cell->older) {
      const struct cell *done =
          find_cell(run->cells, common, cell->area, cell->offset, cell->term->size);
      if (done && is_exactly(done, cell->offset, cell->term->size))
        continue;
      struct term *term = done ? NULL : merge_cell(run, fork, join, cell);
      if (!term)
        return fail(run, (ir_stmt){NULL}, "it stores to shared memory under a condition");
      run->cells = with_cell(run->cells, cell->area, cell->offset, term);
    }
  }
  return true;
}

/* With no fork, control comes from `last`. */
static struct term *run_phi(struct run *run, ir_stmt phi, ir_block fork, ir_block last)
{
  ir_block block = ir_block_of(phi);
  unsigned count = ir_predecessor_count(block);
  struct term **incoming = IR_NEW(struct term *, count);
  for (unsigned i = 0; i < count; i++) {
    ir_block from = ir_predecessor(block, i);
    if (IR_EXISTS(fork) ? has_run(run, from) : IR_SAME(from, last))
      incoming[i] = value_in_run(&run->reader, ir_operand(phi, i));
    if (!IR_EXISTS(fork) && IR_SAME(from, last))
      return incoming[i];
  }
  return merge_by_path(&run->reader, fork, block, incoming,
                       shape_of(ir_result(phi)).kind == IR_TRUTH);
}

/* ---- Blocks ---- */

static bool run_statement(struct run *run, ir_stmt stmt, struct term *live)
{
  struct ir_object object;
  if (ir_ends_life(stmt, &object)) {
    run->cells = always_holds(live) ? without_object(run->cells, &object) : run->cells;
    return true;
  }
  enum ir_op op = ir_opcode(stmt);
  if (op == IR_STORE)
    return run_store(run, stmt, live);
  if (op == IR_LOAD && run->leaves_early)
    live = combine_masks(IR_AND, live, inverted_mask(run->leaves_early));
  struct term *term = !live           ? NULL
                      : op == IR_LOAD ? run_load(run, stmt, live)
                                      : read_operation(&run->reader, stmt, live);
  if (term)
    run->values[ir_id(ir_result(stmt))] = term;
  return term != NULL;
}

static bool run_block(struct run *run, ir_block block, ir_block fork, ir_block last,
                      struct term *live)
{
  unsigned count, phis = 0;
  const ir_stmt *statements = ir_block_statements(block, &count);
  count -= IR_EXISTS(ir_successors_of(block).branch);
  if ((run->steps += count + 1) > MAX_STEPS)
    return fail(run, (ir_stmt){NULL}, "it is too long");
  if (!live || (IR_EXISTS(fork) && !merge_memory(run, fork, block)))
    return false;
  /* PHIs read their operands all at once. */
  struct term **merged = IR_NEW(struct term *, count);
  for (; phis < count && ir_opcode(statements[phis]) == IR_PHI; phis++)
    merged[phis] = run_phi(run, statements[phis], fork, last);
  for (unsigned i = 0; i < phis; i++)
    run->values[ir_id(ir_result(statements[i]))] = merged[i];
  for (unsigned i = phis; i < count; i++)
    if (!run_statement(run, statements[i], live))
      return fail(run, statements[i], "this statement has no vector form");
  return true;
}

/* The loop goes on as if it had not left, which shows only if it stores or traps. */
static bool note_early_exit(struct run *run, struct ir_way_out way, struct term *taken)
{
  if (run->leaves_early &&
      !(IR_SAME(way.from, run->early_way_out.from) && IR_SAME(way.to, run->early_way_out.to)))
    return false;
  run->reader.may_trap &= run->leaves_early != NULL;
  run->early_way_out = way;
  run->leaves_early = run->leaves_early ? combine_masks(IR_OR, run->leaves_early, taken) : taken;
  return run->leaves_early != NULL;
}

/* Gives the successors that control may take: one, two, or none if that cannot be told. */
static unsigned run_branch(struct run *run, ir_block block, struct term *live, bool is_alone,
                           ir_block *next)
{
  struct ir_successors successors = ir_successors_of(block);
  next[0] = successors.if_true;
  next[1] = successors.if_false;
  if (!IR_EXISTS(successors.branch))
    return IR_EXISTS(next[0]);
  if (!IR_EXISTS(next[0])) {
    struct term *index = value_in_run(&run->reader, ir_switch_index(successors.branch));
    if (!is_alone || !is_constant_term(index))
      return 0;
    next[0] = ir_switch_target(successors.branch, index->number);
    return 1;
  }
  struct term *mask = read_test(&run->reader, successors.branch, live);
  state_of(run, block)->condition = mask;
  if (!mask || is_constant_term(mask)) {
    next[0] = next[!always_holds(mask)];
    return mask != NULL;
  }
  bool stays[2] = {ir_nest_contains(run->nest, next[0]), ir_nest_contains(run->nest, next[1])};
  if (stays[0] && stays[1])
    return 2;
  struct ir_way_out way = {block, next[stays[0]]};
  next[0] = next[stays[1]];
  /* A test of what is given is the loop's count, and not a lane's. */
  return is_alone && mask->has_lanes &&
         note_early_exit(run, way, stays[0] ? inverted_mask(mask) : mask);
}

/* Keeps the list sorted, with the lowest number last. */
static bool add_pending(ir_block *pending, unsigned *count, ir_block block)
{
  for (unsigned i = 0; i < *count; i++)
    if (IR_SAME(pending[i], block))
      return true;
  if (*count == MAX_PENDING)
    return false;
  unsigned at = (*count)++;
  for (; at > 0 && ir_block_number(pending[at - 1]) < ir_block_number(block); at--)
    pending[at] = pending[at - 1];
  pending[at] = block;
  return true;
}

static bool run_blocks(struct run *run)
{
  ir_block pending[MAX_PENDING] = {run->nest->header}, fork = {NULL}, last = run->nest->entry;
  for (unsigned count = 1;;) {
    ir_block block = pending[--count], next[2];
    struct term *live = count ? mask_of_reaching(&run->reader, fork, block) : truth_term(true);
    if (!run_block(run, block, fork, last, live))
      return false;
    bool is_alone = count == 0;
    run->region += is_alone;
    *state_of(run, block) = (struct run_block){run->region, NULL, run->cells};
    unsigned ways = run_branch(run, block, live, is_alone, next);
    if (is_alone)
      fork = ways == 2 ? block : (ir_block){NULL};
    last = block;
    if (ways == 1 && is_alone && !ir_nest_contains(run->nest, next[0])) {
      run->way_out = (struct ir_way_out){block, next[0]};
      return true;
    }
    for (unsigned i = 0; i < ways; i++) {
      bool goes_on =
          ir_block_number(next[i]) > ir_block_number(block) && ir_nest_contains(run->nest, next[i]);
      if ((IR_EXISTS(fork) && !goes_on) || !ir_block_number(next[i]) ||
          !add_pending(pending, &count, next[i]))
        ways = 0;
    }
    if (!ways)
      return fail(run, ir_successors_of(block).branch, "its count is not a constant");
  }
}

struct run new_run(unsigned block_limit)
{
  return (struct run){.values = IR_NEW(struct term *, ir_id_limit()),
                      .blocks = IR_NEW(struct run_block, block_limit)};
}

bool run_nest(struct run *run, const struct ir_nest *nest)
{
  *run = (struct run){{.value = value_in_run, .condition = condition_in_run},
                      nest,
                      run->values,
                      run->blocks,
                      .region = run->region + 1};
  if (!run_blocks(run))
    return fail(run, (ir_stmt){NULL}, "its branches are too many");
  unsigned cells = 0;
  for (const struct cell *cell = run->cells; cell; cell = cell->older)
    cells++;
  if (cells > 4 * MAX_CELLS)
    return fail(run, (ir_stmt){NULL}, "it is too long");
  if (run->leaves_early && (cells || run->reader.may_trap))
    return fail(run, ir_successors_of(run->early_way_out.from).branch,
                "it may end before a store, or before an operation that can trap");
  for (const struct cell *load = run->speculated; load; load = load->older)
    if (!is_known_to_exist(load->area, load->offset, load->term->size))
      return fail(run, (ir_stmt){NULL}, "it loads under a condition, from memory that may end");
  return true;
}
