/* Plans of several steps. Each strategy parts the goal into simpler goals, and plans those.

   The search ends because a part gets less effort, or has fewer inputs, no zeros, smaller blocks
   or wider lanes than the goal. */
#include "passes/shuffle/plan.h"

#include "passes/analysis/values.h"
#include "passes/shuffle/pattern.h"
#include "passes/target/target.h"

/* With more inputs than this, only a plain tree is tried. */
enum { MAX_SEARCHED_INPUTS = 4 };

/* Could a sequence of this many instructions beat the best plan? */
static bool could_win(const struct search *search, unsigned operations)
{
  return operations * COST_OPERATION < plan_cost(search->best);
}

static const struct plan *solve(const struct search *search, const struct selector *goal,
                                enum effort effort)
{
  return plan_solve(goal, search->domain, effort);
}

static int count_inputs(const struct selector *selector)
{
  struct selector normal = *selector;
  int old_input[SELECTOR_MAX_INPUTS];
  return selector_normalize(&normal, old_input);
}

/* Offers `last`, applied to the results of `count` `parts`. */
static void offer_chain(struct search *search, const struct selector *last, enum effort last_effort,
                        const struct selector *parts, int count, enum effort part_effort)
{
  const struct plan *arguments[2];
  unsigned cost = 0;
  for (int i = 0; i < count; i++) {
    arguments[i] = solve(search, &parts[i], part_effort);
    cost += plan_cost(arguments[i]);
    if (cost + COST_OPERATION >= plan_cost(search->best))
      return;
  }
  const struct plan *applied = solve(search, last, last_effort);
  if (cost + plan_cost(applied) < plan_cost(search->best))
    search->best =
        plan_new(&(struct plan){.step = STEP_APPLY, .cost = applied->cost, .applied = applied},
                 count, arguments);
}

/* ---- Strategies that always lead somewhere ---- */

static void clear_last(struct search *search)
{
  int size = search->goal.lanes;
  struct selector moved = search->goal, mask = selector_of_input(size, 0);
  for (int i = 0; i < size; i++) {
    if (moved.index[i] < 0) {
      mask.index[i] = moved.index[i];
      moved.index[i] = LANE_ANY;
    }
  }
  offer_chain(search, &mask, EFFORT_ROUGH_STEP, &moved, 1, search->effort);
}

/* Makes the bytes marked in `side` apart from the others, then blends or merges the two. */
static void by_sides(struct search *search, const bool *side, enum effort effort)
{
  int size = search->goal.lanes;
  struct selector loose[2], zeroed[2], blend = search->goal;
  loose[0] = loose[1] = selector_filled(size, LANE_ANY);
  zeroed[0] = zeroed[1] = search->goal;
  for (int i = 0; i < size; i++) {
    if (search->goal.index[i] < 0)
      continue;
    loose[side[i]].index[i] = search->goal.index[i];
    zeroed[!side[i]].index[i] = LANE_ZERO;
    blend.index[i] = (int16_t)(side[i] * size + i);
  }
  if (!count_inputs(&loose[0]) || !count_inputs(&loose[1]))
    return;
  offer_chain(search, &blend, EFFORT_ROUGH_STEP, loose, 2, effort);

  struct plan merge = {.step = STEP_MERGE,
                       .cost = {COST_OPERATION, 1, overwrites_operands()},
                       .lane_size = size > 4 ? 4 : 1};
  ir_type type = type_of_lanes(IR_UNSIGNED, (unsigned)merge.lane_size, (unsigned)size);
  if (!could_win(search, 3) || !ir_target_supports(IR_OR, type, type))
    return;
  const struct plan *parts[] = {solve(search, &zeroed[0], EFFORT_SIMPLE),
                                solve(search, &zeroed[1], EFFORT_SIMPLE)};
  if (merge.cost.amount + plan_cost(parts[0]) + plan_cost(parts[1]) < plan_cost(search->best))
    search->best = plan_new(&merge, 2, parts);
}

static void by_inputs(struct search *search)
{
  bool side[SELECTOR_MAX_LANES];
  for (int i = 0; i < search->goal.lanes; i++)
    side[i] = search->goal.index[i] / search->goal.lanes >= (search->inputs + 1) / 2;
  by_sides(search, side, EFFORT_SIMPLE);
}

/* With a copy of the input whose blocks are swapped, no byte needs to leave its block. */
static void by_swapped_copy(struct search *search)
{
  int size = search->goal.lanes, block = size / 2;
  while (block >= 8 && selector_stays_within(&search->goal, block))
    block /= 2;
  if (block < 8)
    return;
  struct selector parts[] = {selector_of_input(size, 0), selector_of_input(size, 0)}, rest;
  for (int i = 0; i < size; i++)
    parts[1].index[i] = (int16_t)(i ^ block);
  selector_express(&search->goal, parts, 2, block, &rest);
  offer_chain(search, &rest, EFFORT_SIMPLE, parts, 2, EFFORT_ROUGH_STEP);
}

/* Where narrow lanes cannot be permuted, each kind of move within a pair of them is a shift. */
static void by_parity(struct search *search)
{
  const struct selector *goal = &search->goal;
  int size = goal->lanes, unit = selector_unit(goal);
  if (unit > 2)
    return;
  bool to_odd[SELECTOR_MAX_LANES], from_odd[SELECTOR_MAX_LANES];
  int kinds = 0;
  for (int i = 0; i < size; i++) {
    to_odd[i] = i & unit;
    from_odd[i] = goal->index[i] & unit;
    if (goal->index[i] >= 0)
      kinds |= 1 << (2 * to_odd[i] + from_odd[i]);
  }
  if (kinds & (kinds - 1)) {
    by_sides(search, (kinds & 3) && (kinds & 12) ? to_odd : from_odd, EFFORT_SIMPLE);
    /* Where each changes its parity, all pairs can be swapped first. */
    if (kinds != 6 || search->effort != EFFORT_FULL)
      return;
  }
  struct selector shifted = selector_filled(size, LANE_ANY), rest;
  for (int i = 0; i < size; i++)
    if (goal->index[i] >= 0)
      shifted.index[goal->index[i] ^ unit] = goal->index[i];
  selector_express(goal, &shifted, 1, size, &rest);
  offer_chain(search, &rest, EFFORT_SIMPLE, &shifted, 1,
              kinds & (kinds - 1) ? EFFORT_SIMPLE : EFFORT_ROUGH_STEP);
}

/* A rotation within lanes is one shift each way. */
static void by_direction(struct search *search)
{
  bool goes_up[SELECTOR_MAX_LANES];
  int distances[2] = {0, 0};
  for (int i = 0; i < search->goal.lanes; i++) {
    int distance = i - search->goal.index[i];
    goes_up[i] = distance > 0;
    if (search->goal.index[i] < 0)
      continue;
    if (!distance || (distances[goes_up[i]] && distances[goes_up[i]] != distance))
      return;
    distances[goes_up[i]] = distance;
  }
  by_sides(search, goes_up, EFFORT_ROUGH_STEP);
}

/* ---- Strategies that suit some goals ---- */

/* Makes all but the last input's bytes, and looks those up over the result. */
static void look_up_last_input(struct search *search)
{
  int size = search->goal.lanes, last = search->inputs - 1;
  const struct target *target = current_target();
  if (size != BLOCK || !target->look_up_over_builtin || !target->look_up_over_builtin(BLOCK))
    return;
  struct plan model = {.step = STEP_LOOK_UP_OVER,
                       .cost = {COST_OPERATION + COST_CONSTANT, 1, 0},
                       .lane_size = 1,
                       .effect = selector_of_input(size, 0)};
  struct selector rest = search->goal;
  for (int i = 0; i < size; i++) {
    if (rest.index[i] >= last * size) {
      model.effect.index[i] = (int16_t)(size + rest.index[i] % size);
      rest.index[i] = LANE_ANY;
    }
  }
  const struct plan *arguments[] = {solve(search, &rest, EFFORT_SIMPLE), plan_input(last)};
  /* An input that is overwritten may need a copy, so two plain permutes are better. */
  if (plan_cost(arguments[0]) == 0)
    model.cost.amount += COST_CONSTANT + COST_SLIGHT;
  if (model.cost.amount + plan_cost(arguments[0]) < plan_cost(search->best))
    search->best = plan_new(&model, 2, arguments);
}

/* A move of whole chunks that brings each block all that `goal` wants there. A second input's
   chunks fill a block from its end, as the two-input shuffles have it. */
static bool collect_chunks(const struct selector *goal, int block, int chunk,
                           struct selector *collected)
{
  int size = goal->lanes, slots = block / chunk;
  struct selector chunks = selector_filled(size / chunk, LANE_ANY);
  bool one_input = count_inputs(goal) == 1;
  for (int i = 0; i < size; i++) {
    if (goal->index[i] < 0)
      continue;
    int16_t *slot = &chunks.index[i / block * slots];
    int wanted = goal->index[i] / chunk, vacant = -1, found = -1;
    for (int s = 0; s < slots; s++) {
      found = slot[s] == wanted ? s : found;
      if (slot[s] == LANE_ANY &&
          (vacant < 0 || (one_input ? s == i % block / chunk : goal->index[i] >= size)))
        vacant = s;
    }
    if (found < 0 && vacant < 0)
      return false;
    slot[found < 0 ? vacant : found] = (int16_t)wanted;
  }
  *collected = selector_narrow(&chunks, chunk);
  return true;
}

static void chunks_then_blocks(struct search *search, int block, int chunk)
{
  struct selector collected, rest;
  if (collect_chunks(&search->goal, block, chunk, &collected) &&
      selector_express(&search->goal, &collected, 1, block, &rest))
    offer_chain(search, &rest, EFFORT_ROUGH_STEP, &collected, 1, EFFORT_ROUGH_STEP);
}

/* Finds room for the goal's chunk at `start` in the block of `prepared` that holds its bytes. */
static bool prepare_chunk(const struct selector *goal, int start, int block, int chunk,
                          struct selector *prepared, struct selector *last)
{
  int size = goal->lanes, home = -1;
  for (int i = start; i < start + chunk; i++) {
    if (goal->index[i] < 0)
      continue;
    if (home >= 0 && home != (goal->index[i] & -block))
      return false;
    home = goal->index[i] & -block;
  }
  for (int attempt = 0; home >= 0 && attempt < block; attempt += chunk) {
    int place = home + (start + attempt) % block;
    int16_t *slot = &prepared[place / size].index[place % size];
    bool fits = true;
    for (int i = 0; i < chunk; i++)
      fits &=
          slot[i] == LANE_ANY || goal->index[start + i] < 0 || slot[i] == goal->index[start + i];
    for (int i = 0; fits && i < chunk; i++) {
      if (goal->index[start + i] >= 0) {
        slot[i] = goal->index[start + i];
        last->index[start + i] = (int16_t)(place + i);
      }
    }
    if (fits)
      return true;
  }
  return home < 0;
}

static void blocks_then_chunks(struct search *search, int block, int chunk)
{
  struct selector prepared[2], last = search->goal;
  prepared[0] = prepared[1] = selector_filled(search->goal.lanes, LANE_ANY);
  for (int start = 0; start < search->goal.lanes; start += chunk)
    if (!prepare_chunk(&search->goal, start, block, chunk, prepared, &last))
      return;
  offer_chain(search, &last, EFFORT_ROUGH_STEP, prepared, search->inputs, EFFORT_ROUGH_STEP);
}

static void by_blocks_and_chunks(struct search *search)
{
  for (int block = BLOCK; block >= 8; block /= 2) {
    for (int chunk = block; chunk >= 4 && block <= search->goal.lanes; chunk /= 2) {
      if (chunk < search->goal.lanes && could_win(search, 2)) {
        chunks_then_blocks(search, block, chunk);
        blocks_then_chunks(search, block, chunk);
      }
    }
  }
}

/* Mixes the inputs for one half of each block first; then each half reads a single register. */
static void mix_one_half(struct search *search, int half)
{
  int size = search->goal.lanes;
  struct selector mixed = search->goal, other = search->goal, parts[2], rest;
  for (int i = 0; i < size; i++)
    (i / 8 % 2 == half ? &other : &mixed)->index[i] = LANE_ANY;
  int old_input[2];
  if (selector_normalize(&other, old_input) != 1 || !collect_chunks(&mixed, BLOCK, 4, &parts[0]) ||
      !selector_express(&mixed, parts, 1, BLOCK, &rest))
    return;
  parts[1] = selector_of_input(size, old_input[0]);
  for (int i = 0; i < size; i++)
    if (other.index[i] >= 0)
      rest.index[i] = (int16_t)(size + other.index[i]);
  offer_chain(search, &rest, EFFORT_ROUGH_STEP, parts, 2, EFFORT_ROUGH_STEP);
}

/* Starts with `first`, and goes on from its result alone, or beside one of the inputs. */
static void begin_with(struct search *search, const struct selector *first)
{
  struct selector parts[] = {*first, *first}, rest;
  if (selector_express(&search->goal, parts, 1, BLOCK, &rest))
    offer_chain(search, &rest, could_win(search, 4) ? EFFORT_SIMPLE : EFFORT_ROUGH_STEP, parts, 1,
                EFFORT_ROUGH_STEP);
  for (int input = 0; input < search->inputs; input++) {
    parts[1] = selector_of_input(search->goal.lanes, input);
    if (search->goal.lanes > BLOCK && selector_express(&search->goal, parts, 2, BLOCK, &rest) &&
        selector_stays_within(&rest, BLOCK))
      offer_chain(search, &rest, EFFORT_ROUGH_STEP, parts, 2, EFFORT_ROUGH_STEP);
  }
}

static void blend_first(struct search *search)
{
  int size = search->goal.lanes;
  struct selector blend = selector_filled(size, LANE_ANY);
  for (int i = 0; i < size; i++)
    if (search->goal.index[i] >= 0)
      blend.index[search->goal.index[i] % size] = search->goal.index[i];
  begin_with(search, &blend);
}

static void end_with(struct search *search, const struct selector *last)
{
  struct selector parts[2];
  if (!selector_pull_back(&search->goal, last, parts))
    return;
  bool simpler =
      count_inputs(&parts[0]) < search->inputs && count_inputs(&parts[1]) < search->inputs;
  if (search->inputs > 2 && !simpler)
    return;
  /* The last step is costed first: most patterns are costly, and their parts are not worth a
   * search.
   */
  unsigned cost = plan_cost(solve(search, last, EFFORT_ROUGH_STEP));
  if (cost > 4 * COST_OPERATION || cost + COST_OPERATION >= plan_cost(search->best))
    return;
  enum effort effort = simpler && could_win(search, 4) ? EFFORT_SIMPLE : EFFORT_ROUGH_STEP;
  offer_chain(search, last, EFFORT_ROUGH_STEP, parts, 2,
              search->inputs > 2 ? EFFORT_SIMPLE : effort);
}

static void use_pattern(struct search *search, const struct selector *pattern, bool may_end)
{
  if (may_end)
    end_with(search, pattern);
  if (search->inputs > 2)
    return;
  struct selector other = selector_commute(pattern);
  if (search->inputs == 2)
    begin_with(search, pattern);
  else
    other = selector_compose(pattern, (struct selector[]){selector_of_input(other.lanes, 0),
                                                          selector_of_input(other.lanes, 0)});
  begin_with(search, &other);
}

static void by_patterns(struct search *search, int block)
{
  int size = search->goal.lanes, unit = selector_unit(&search->goal);
  for (int lane_size = block / 2; lane_size >= unit; lane_size /= 2) {
    /* On two lanes, the other patterns are the zips again. */
    enum pattern end = lane_size == block / 2 ? PATTERN_UNZIP_EVEN : PATTERN_ALIGN;
    for (enum pattern pattern = 0; pattern < end && could_win(search, 2); pattern++) {
      struct selector lanes = pattern_selector(pattern, size / lane_size, block / lane_size, 0);
      struct selector bytes = selector_narrow(&lanes, lane_size);
      use_pattern(search, &bytes, true);
    }
  }
  for (int start = unit; start < block && could_win(search, 2); start += unit) {
    struct selector bytes = pattern_selector(PATTERN_ALIGN, size, block, start);
    /* A window is worth a try where the goal begins to read an input, and on the middle. */
    bool at_edge =
        (selector_has(&search->goal, start) && !selector_has(&search->goal, start - 1)) ||
        (selector_has(&search->goal, size + start) &&
         !selector_has(&search->goal, size + start - 1));
    if (start == block / 2 || (at_edge && search->inputs == 2))
      use_pattern(search, &bytes, false);
  }
}

void search_sequences(struct search *search)
{
  int size = search->goal.lanes;
  if (!could_win(search, 2))
    return;
  if (search->inputs > 1)
    look_up_last_input(search);
  if (selector_has(&search->goal, LANE_ZERO)) {
    clear_last(search);
    if (search->inputs > 1)
      by_inputs(search);
    return;
  }

  if (search->inputs <= 2)
    by_blocks_and_chunks(search);
  for (int half = 0; half < 2 && search->inputs == 2 && size >= BLOCK && could_win(search, 2);
       half++)
    mix_one_half(search, half);
  if (search->inputs == 2 && could_win(search, 2))
    blend_first(search);
  if (search->inputs > 1 && could_win(search, 2))
    by_inputs(search);
  if (search->inputs == 1 && could_win(search, 2))
    by_swapped_copy(search);
  if (search->inputs == 1 && could_win(search, 3))
    by_direction(search);
  if (search->inputs == 1 && could_win(search, 3))
    by_parity(search);
  if (search->effort == EFFORT_FULL && search->inputs <= MAX_SEARCHED_INPUTS) {
    if (size > BLOCK)
      by_patterns(search, BLOCK);
    by_patterns(search, size);
  }
}
