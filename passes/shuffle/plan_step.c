/* Plans of one step: the target's own permute, in whichever lane size, operand order and choice of
   free lanes is cheapest; a mask; or a shift. */
#include "passes/shuffle/plan.h"

#include "passes/analysis/values.h"
#include "passes/shuffle/memo.h"
#include "passes/shuffle/pattern.h"
#include "passes/target/target.h"

enum { MAX_LANE_SIZE = 8, MANY_LANES = 16 };

static const struct plan zero_plan = {.step = STEP_ZERO};

/* What the goal's inputs, or zero, are to a permute's two operands. */
enum wiring { WIRE_STRAIGHT, WIRE_CROSSED, WIRE_TWICE, WIRE_ZERO_SECOND, WIRE_ZERO_FIRST };

struct cost native_permute_cost(const struct selector *bytes, int lane_size, bool is_float,
                                enum ir_permute_inputs inputs)
{
  struct memo *memo =
      memo_find(MEMO_NATIVE_COST, ((unsigned)lane_size * 2 + is_float) * 4 + inputs, bytes);
  if (memo->is_known)
    return memo->cost;
  memo->is_known = true;

  int64_t indices[SELECTOR_MAX_LANES];
  for (int i = 0; i < bytes->lanes; i += lane_size)
    indices[i / lane_size] = bytes->index[i] / lane_size;
  ir_type type =
      type_of_lanes(is_float ? IR_FLOAT : IR_UNSIGNED, (unsigned)lane_size, (unsigned)bytes->lanes);
  struct ir_expansion expansion;
  memo->cost.amount = COST_IMPOSSIBLE;
  if (bytes->lanes > lane_size && ir_target_expands_permute(type, indices, inputs, &expansion))
    memo->cost = current_target()->permute_cost(expansion, bytes, lane_size, inputs);
  return memo->cost;
}

/* A scramble that reaches as far as `bytes` does. Targets have one general way to permute many
   narrow lanes, and asking about each such permute would be most of a search's time. */
static struct selector typical_of(const struct selector *bytes, int lane_size,
                                  enum ir_permute_inputs inputs)
{
  int lanes = bytes->lanes / lane_size;
  int reach = selector_stays_within(bytes, BLOCK) ? BLOCK / lane_size : lanes;
  struct selector typical = selector_filled(lanes, 0);
  for (int i = 0; i < lanes; i++) {
    int input = inputs != IR_ONE_INPUT && i % 3 == 1;
    typical.index[i] =
        (int16_t)(input * lanes + (i & -reach) + ((i * (i + 1) / 2 + 3) & (reach - 1)));
  }
  return selector_narrow(&typical, lane_size);
}

static int first_moved_lane(const struct selector *goal)
{
  int lane = 0;
  while (goal->index[lane] < 0)
    lane++;
  return lane;
}

static bool is_settled(const struct search *search)
{
  return plan_cost(search->best) <= COST_OPERATION + COST_SLIGHT;
}

static void offer(struct search *search, const struct plan *model, int count,
                  const struct plan *const *arguments)
{
  if (model->cost.amount < plan_cost(search->best))
    search->best = plan_new(model, count, arguments);
}

/* `lanes` has no free lane, and indexes the permute's operands. */
static void offer_permute(struct search *search, const struct selector *lanes, enum wiring wiring,
                          bool is_irregular)
{
  const enum ir_permute_inputs inputs[] = {IR_TWO_INPUTS, IR_TWO_INPUTS, IR_ONE_INPUT,
                                           IR_SECOND_ZERO, IR_FIRST_ZERO};
  const struct plan *first = plan_input(0), *second = plan_input(1);
  const struct plan *arguments[][2] = {
      {first, second}, {second, first}, {first, first}, {first, &zero_plan}, {&zero_plan, first}};
  struct plan model = {.step = STEP_PERMUTE,
                       .lane_size = search->goal.lanes >> __builtin_ctz((unsigned)lanes->lanes)};
  model.effect = selector_narrow(lanes, model.lane_size);

  model.inputs = inputs[wiring];
  struct selector costed =
      is_irregular ? typical_of(&model.effect, model.lane_size, model.inputs) : model.effect;

  bool may_be_float = model.lane_size >= 4 && search->domain.unit != UNIT_INTEGER_ONLY;
  for (int attempt = 0; attempt <= may_be_float && !is_settled(search); attempt++) {
    model.is_float = may_be_float && (search->domain.unit == UNIT_FLOAT) != attempt;
    model.cost = native_permute_cost(&costed, model.lane_size, model.is_float, model.inputs);
    model.cost.amount += model.is_float != (search->domain.unit == UNIT_FLOAT) ? COST_SLIGHT : 0;
    /* GCC's register allocator loses track of an overwritten operand that changes its type. */
    bool changes_type = model.lane_size != search->domain.lane_size ||
                        model.is_float != (search->domain.unit == UNIT_FLOAT);
    model.cost.overhead += changes_type && wiring != WIRE_TWICE && overwrites_operands();
    offer(search, &model, wiring == WIRE_TWICE ? 1 : 2, arguments[wiring]);
  }
}

/* What a permute's `index` is in terms of the goal. */
static int seen_by_goal(int index, int lanes, enum wiring wiring)
{
  switch (wiring) {
  case WIRE_STRAIGHT: return index;
  case WIRE_CROSSED: return index ^ lanes;
  case WIRE_TWICE: return index & (lanes - 1);
  case WIRE_ZERO_SECOND: return index < lanes ? index : LANE_ZERO;
  default: return index < lanes ? LANE_ZERO : index - lanes;
  }
}

static void offer_pattern(struct search *search, const struct selector *goal, enum pattern pattern,
                          int block, int start, enum wiring wiring)
{
  int lanes = goal->lanes;
  for (int i = 0; i < lanes; i++)
    if (goal->index[i] != LANE_ANY &&
        goal->index[i] !=
            seen_by_goal(pattern_index(pattern, lanes, block, start, i), lanes, wiring))
      return;
  struct selector permute = pattern_selector(pattern, lanes, block, start);
  for (int i = 0; i < lanes && wiring == WIRE_TWICE; i++)
    permute.index[i] = (int16_t)(permute.index[i] & (lanes - 1));
  offer_permute(search, &permute, wiring, false);
}

static void offer_patterns(struct search *search, const struct selector *goal, int block,
                           enum wiring wiring)
{
  int first = first_moved_lane(goal);
  int start = (goal->index[first] - first) & (block - 1);
  for (enum pattern pattern = 0; pattern < PATTERN_COUNT; pattern++)
    if (pattern != PATTERN_ALIGN || start)
      offer_pattern(search, goal, pattern, block, start, wiring);
}

/* Fills free lanes so that each block does the same, and each pair reads one input, in place. */
static struct selector fill_regularly(const struct selector *goal, int block)
{
  int lanes = goal->lanes;
  struct selector filled = *goal;
  for (int i = 0; i < lanes; i++) {
    int index = goal->index[i];
    if (index < 0 || ((index & (lanes - 1)) ^ i) >= block)
      continue;
    for (int twin = i % block; twin < lanes; twin += block)
      if (filled.index[twin] == LANE_ANY)
        filled.index[twin] = (int16_t)(index + twin - i);
  }
  for (int i = 0; i < lanes; i++) {
    int neighbour = filled.index[i ^ 1];
    if (filled.index[i] == LANE_ANY)
      filled.index[i] = (int16_t)((neighbour >= lanes ? lanes : 0) + i);
  }
  return filled;
}

static void offer_splat(struct search *search, const struct selector *goal)
{
  int first = first_moved_lane(goal);
  struct selector splat = selector_filled(goal->lanes, goal->index[first]);
  if (selector_satisfies(&splat, goal))
    offer_permute(search, &splat, WIRE_TWICE, false);
}

static void offer_permutes_of_lanes(struct search *search, const struct selector *goal)
{
  int lanes = goal->lanes;
  int block = search->goal.lanes > BLOCK ? lanes * BLOCK / search->goal.lanes : lanes;
  bool has_zero = selector_has(goal, LANE_ZERO);
  enum wiring wiring = has_zero              ? WIRE_ZERO_SECOND
                       : search->inputs == 1 ? WIRE_TWICE
                                             : WIRE_STRAIGHT;
  enum wiring last_wiring = wiring == WIRE_TWICE ? wiring : wiring + 1;

  bool is_rough =
      search->effort == EFFORT_ROUGH_STEP && lanes >= MANY_LANES && !selector_stays_within(goal, 1);

  if (is_rough || has_zero || selector_has(goal, LANE_ANY)) {
    for (enum wiring way = wiring; way <= last_wiring; way++) {
      offer_patterns(search, goal, block, way);
      if (block < lanes)
        offer_patterns(search, goal, lanes, way);
    }
    /* A shift of the whole register brings in zeros where the goal takes anything. */
    if (wiring == WIRE_TWICE) {
      offer_splat(search, goal);
      offer_patterns(search, goal, block, WIRE_ZERO_SECOND);
      offer_patterns(search, goal, block, WIRE_ZERO_FIRST);
    }
  }

  struct selector filled = *goal;
  for (int i = 0; i < lanes; i++)
    if (filled.index[i] == LANE_ZERO)
      filled.index[i] = (int16_t)(lanes + i);
  filled = fill_regularly(&filled, block);
  offer_permute(search, &filled, wiring, is_rough);
  if (wiring == WIRE_STRAIGHT && !is_rough) {
    filled = selector_commute(&filled);
    offer_permute(search, &filled, WIRE_CROSSED, false);
  }
}

static void offer_permutes(struct search *search)
{
  struct selector sizes[4] = {search->goal};
  int count = 1;
  while (1 << count <= MAX_LANE_SIZE && sizes[count - 1].lanes > 2 &&
         selector_widen(&sizes[count - 1], &sizes[count]))
    count++;
  int own = __builtin_ctz((unsigned)search->domain.lane_size);
  if (own < count)
    offer_permutes_of_lanes(search, &sizes[own]);
  while (count-- > 0 && !is_settled(search))
    if (count != own)
      offer_permutes_of_lanes(search, &sizes[count]);
}

static void offer_one_input(struct search *search, const struct plan *model, enum ir_op op)
{
  if (!selector_satisfies(&model->effect, &search->goal))
    return;
  ir_type type =
      type_of_lanes(IR_UNSIGNED, (unsigned)model->lane_size, (unsigned)search->goal.lanes);
  const struct plan *input = plan_input(0);
  if (ir_target_supports(op, type, op == IR_AND ? type : ir_lane_type(type)))
    offer(search, model, 1, &input);
}

static void offer_mask(struct search *search)
{
  int size = search->goal.lanes;
  struct plan model = {.step = STEP_MASK,
                       .cost = {COST_OPERATION + COST_CONSTANT, 1, 1},
                       .lane_size = size > 4 ? 4 : 1};
  model.effect = selector_of_input(size, 0);
  for (int i = 0; i < size; i++)
    if (search->goal.index[i] < 0)
      model.effect.index[i] = LANE_ZERO;
  offer_one_input(search, &model, IR_AND);
}

static void offer_shifts(struct search *search)
{
  int size = search->goal.lanes, first = first_moved_lane(&search->goal);
  int distance = first - search->goal.index[first];
  for (int lane_size = 2; lane_size <= MAX_LANE_SIZE && lane_size < size && distance;
       lane_size *= 2) {
    struct plan model = {
        .step = STEP_SHIFT,
        .lane_size = lane_size,
        .number = distance,
        .cost = {COST_OPERATION + (search->domain.unit == UNIT_FLOAT ? COST_SLIGHT : 0), 1,
                 overwrites_operands()}};
    model.effect = selector_filled(size, LANE_ZERO);
    for (int i = 0; i < size; i++)
      if (i % lane_size - distance >= 0 && i % lane_size - distance < lane_size)
        model.effect.index[i] = (int16_t)(i - distance);
    offer_one_input(search, &model, IR_SHL);
  }
}

static void offer_look_up(struct search *search)
{
  int size = search->goal.lanes;
  const struct target *target = current_target();
  bool exists = target->look_up_builtin && target->look_up_builtin((unsigned)size);
  if (!exists || !selector_stays_within(&search->goal, BLOCK))
    return;
  struct plan model = {.step = STEP_LOOK_UP,
                       .cost = {COST_OPERATION + COST_CONSTANT, 1, overwrites_operands()},
                       .lane_size = 1,
                       .effect = search->goal};
  for (int i = 0; i < size; i++)
    if (model.effect.index[i] == LANE_ANY)
      model.effect.index[i] = LANE_ZERO;
  const struct plan *input = plan_input(0);
  offer(search, &model, 1, &input);
}

void search_one_step(struct search *search)
{
  if (search->inputs == 0) {
    search->best = &zero_plan;
    return;
  }
  bool has_zero = selector_has(&search->goal, LANE_ZERO);
  if (search->inputs + has_zero > 2)
    return;
  if (has_zero) {
    offer_mask(search);
    offer_shifts(search);
  }
  offer_permutes(search);
  if (has_zero)
    offer_look_up(search);
  if (!has_zero && search->inputs == 1 && !is_settled(search))
    offer_shifts(search);
}
