/* Lanes that do the same operation become one vector operation, whose operands are bundles again.
   Neighbouring loads become one load. A move then puts these, and what stays scalar, in place. */
#include "passes/lanes/plan.h"

#include <stdlib.h>
#include <string.h>

#include "passes/lanes/likeness.h"
#include "passes/operation/shorthand.h"
#include "plugin/ir/flow.h"

/* The price of a shuffle takes a search. */
enum { BUCKETS = 127, MAX_PLANS = 8192, MAX_SHUFFLES = 128 };

/* A bundle that was planned; or, with no lanes, a vector that is given or loaded. */
struct known {
  struct term **terms;
  unsigned lanes;
  struct plan *plan;
  struct known *next;
};

static struct {
  struct known **buckets;
  unsigned count, shuffles, visit;
  bool has_planner;
} plans;

void start_plans(bool has_planner)
{
  plans.has_planner = has_planner;
  plans.buckets = IR_NEW(struct known *, BUCKETS + 1);
  plans.count = plans.shuffles = 0;
}

static struct term *distance_of(const struct term *term)
{
  return term->area ? term->area->distance : NULL;
}

void count_readers(struct term *root)
{
  if (!root || root->readers++ || root->survives)
    return;
  for (unsigned i = 0; i < root->count; i++)
    count_readers(root->operands[i]);
  count_readers(distance_of(root));
}

static void add_input(struct plan *plan, struct plan *input)
{
  for (unsigned i = 0; plan->kind == PLAN_MOVE && i < plan->count; i++)
    if (plan->inputs[i] == input)
      return;
  plan->inputs[plan->count++] = input;
}

static struct plan *new_plan(enum plan_kind kind, ir_type type, const struct term *model)
{
  struct plan *plan = IR_NEW(struct plan, 1);
  *plan = (struct plan){kind, type, model ? model->op : IR_OPAQUE, .model = model};
  plan->inputs = IR_NEW(struct plan *, kind == PLAN_MOVE ? ir_shape_of(type).lanes : TERM_OPERANDS);
  plan->stand_in = ir_stand_in(type);
  plans.count++;
  return plan;
}

static struct plan *with_costs(struct plan *plan)
{
  plan->cost = own_cost(plan, plans.has_planner);
  plan->share = plan->cost;
  for (unsigned i = 0; i < plan->count; i++) {
    const struct plan *input = plan->inputs[i];
    plan->share += input->share / max_unsigned(input->model ? input->model->readers : 1, 1);
  }
  return plan;
}

static struct plan *remember(struct known **bucket, struct term *const *terms, unsigned lanes,
                             struct plan *plan)
{
  struct known *known = IR_NEW(struct known, 1);
  *known = (struct known){IR_NEW(struct term *, lanes), lanes, plan, *bucket};
  for (unsigned lane = 0; lane < lanes; lane++)
    known->terms[lane] = terms[lane];
  *bucket = known;
  return plan;
}

/* ---- Vectors that exist, or are loaded ---- */

static struct plan *plan_given(ir_value value)
{
  struct plan *plan = new_plan(PLAN_GIVEN, ir_type_of(value), NULL);
  plan->value = value;
  return with_costs(plan);
}

/* What a lane or a part is of. */
static struct plan *plan_source(const struct term *lane)
{
  if (lane->kind == TERM_PART)
    return plan_scalar(lane->operands[0]);
  struct known **list = &plans.buckets[BUCKETS];
  for (const struct known *known = *list; known; known = known->next)
    if (known->plan->kind == PLAN_GIVEN && IR_SAME(known->plan->value, lane->source))
      return known->plan;
  return remember(list, NULL, 0, plan_given(lane->source));
}

static struct plan *plan_load(const struct term *model, int64_t offset, unsigned size)
{
  struct known **list = &plans.buckets[BUCKETS];
  ir_type type = with_lanes(model->type, size / model->size);
  for (const struct known *known = *list; known && size > model->size; known = known->next) {
    struct plan *plan = known->plan;
    if (plan->kind == PLAN_LOAD && plan->model->area == model->area && plan->offset == offset &&
        IR_SAME(plan->type, type))
      return plan;
  }
  struct plan *plan = new_plan(PLAN_LOAD, type, model);
  plan->offset = offset;
  if (distance_of(model))
    add_input(plan, plan_scalar(distance_of(model)));
  return size > model->size ? remember(list, NULL, 0, with_costs(plan)) : with_costs(plan);
}

/* ---- Scalars ---- */

static void find_leaves(struct term *mask, enum ir_op op, struct term **leaves, unsigned *count)
{
  if (*count > MAX_BUNDLE)
    return;
  if (is_operation(mask, IR_CONVERT) || is_operation(mask, op))
    for (unsigned i = 0; i < mask->count; i++)
      find_leaves(mask->operands[i], op, leaves, count);
  else
    leaves[(*count)++] = mask;
}

static int by_age(const void *a, const void *b)
{
  return (int)(*(struct term *const *)a)->id - (int)(*(struct term *const *)b)->id;
}

/* Whether any of some masks holds, or all. Null if that is not what the term asks. */
static struct plan *plan_total(struct term *term)
{
  if (!term->is_mask || !(is_operation(term, IR_AND) || is_operation(term, IR_OR)))
    return NULL;
  struct term *leaves[MAX_BUNDLE + 1] = {NULL};
  unsigned count = 0, lanes = 2;
  find_leaves(term, term->op, leaves, &count);
  while (lanes < count)
    lanes *= 2;
  for (unsigned i = 0; i < count; i++)
    if (lanes > MAX_BUNDLE || leaves[i]->size != leaves[0]->size)
      return NULL;
  qsort(leaves, count, sizeof(struct term *), by_age);
  struct plan *plan = new_plan(PLAN_TOTAL, term->type, term);
  plan->wanted = (uint64_t)low_bits(count);
  add_input(plan, plan_bundle(leaves, lanes, leaves[0]->type));
  return with_costs(plan);
}

static struct plan *plan_one_term(struct term *term)
{
  if (term->kind == TERM_CONSTANT || term->kind == TERM_VALUE || term->survives)
    return plan_given(term->survives             ? term->existing
                      : term->kind == TERM_VALUE ? term->source
                                                 : ir_constant(term->type, term->number));
  if (term->kind == TERM_LOAD)
    return plan_load(term, term->number, term->size);
  if (term->kind == TERM_LANE || term->kind == TERM_PART) {
    struct plan *plan = new_plan(PLAN_MOVE, term->type, term);
    plan->slots = IR_NEW(struct slot, 1);
    plan->slots[0] = (struct slot){.input = plan_source(term), (unsigned)term->number};
    add_input(plan, plan->slots[0].input);
    return with_costs(plan);
  }
  struct plan *total = plan_total(term);
  if (total && total->inputs[0]->kind != PLAN_MOVE)
    return total;
  struct plan *plan =
      new_plan(term->kind == TERM_LOOKUP ? PLAN_LOOKUP : PLAN_OPERATION, term->type, term);
  if (term->kind == TERM_LOOKUP)
    add_input(plan, plan_load(term, 0, term->area->object.size));
  for (unsigned i = 0; i < term->count; i++)
    add_input(plan, plan_scalar(term->operands[i]));
  with_costs(plan);
  return total && total->share < plan->share ? total : plan;
}

struct plan *plan_scalar(struct term *term)
{
  if (!term->scalar_plan) {
    term->scalar_plan = plan_one_term(term);
    if (IR_EXISTS(term->existing))
      term->scalar_plan->value = term->existing;
  }
  return term->scalar_plan;
}

/* ---- One operation on all the lanes of a group ---- */

static bool may_trap(const struct term *model)
{
  enum ir_op op = model->op;
  if (model->kind != TERM_OPERATION || op == IR_SELECT || op == IR_BITCAST || op == IR_NEG ||
      op == IR_ABS)
    return false;
  return op == IR_DIV || op == IR_MOD ||
         (ir_float_traps() && (model->is_float || model->operands[0]->is_float));
}

static bool repeat_into_gaps(struct term **terms, unsigned lanes)
{
  bool has_gaps = false;
  for (unsigned stride = 1; stride < lanes; stride *= 2)
    for (unsigned lane = 0; lane < lanes; lane++) {
      has_gaps |= !terms[lane];
      terms[lane] = terms[lane] ? terms[lane] : terms[lane ^ stride];
    }
  return has_gaps;
}

/* The one term that the bundle has, or null. */
static struct term *sole_term(struct term *const *terms, unsigned lanes)
{
  struct term *sole = NULL;
  for (unsigned lane = 0; lane < lanes; lane++) {
    if (sole && terms[lane] && terms[lane] != sole)
      return NULL;
    sole = terms[lane] ? terms[lane] : sole;
  }
  return sole;
}

/* Terms that are not like the model take its identity. For IR_ADD_SUB, all are taken as they are.
 */
static struct plan *plan_operation(struct term **terms, unsigned lanes, const struct term *model,
                                   enum ir_op op)
{
  struct plan *plan = new_plan(model->kind == TERM_LOOKUP ? PLAN_LOOKUP : PLAN_OPERATION,
                               with_lanes(model->type, lanes), model);
  plan->op = op;
  plan->repeats_lanes = may_trap(model) && repeat_into_gaps(terms, lanes);
  if (model->kind == TERM_LOOKUP)
    add_input(plan, plan_load(model, 0, model->area->object.size));

  struct term **operands = IR_NEW(struct term *, TERM_OPERANDS * lanes);
  struct term *earlier[TERM_OPERANDS] = {model->operands[0], model->operands[1]};
  for (unsigned lane = 0; lane < lanes; lane++) {
    struct term *term = terms[lane];
    if (term && op != IR_ADD_SUB && !do_the_same(term, model)) {
      operands[lane] = term;
      operands[lanes + lane] = identity_for(model);
    } else if (term) {
      bool swaps = ir_op_is(term->op, IR_IS_COMMUTATIVE) && fits_swapped(earlier, term);
      for (unsigned i = 0; i < model->count; i++)
        operands[i * lanes + lane] = earlier[i] = term->operands[i < 2 ? i ^ swaps : i];
    }
  }
  for (unsigned i = 0; i < model->count; i++, operands += lanes) {
    struct term *count = i == 1 && ir_is_shift(op) ? sole_term(operands, lanes) : NULL;
    add_input(plan,
              count ? plan_scalar(count) : plan_bundle(operands, lanes, model->operands[i]->type));
  }
  return with_costs(plan);
}

/* ---- Filling a move's slots ---- */

struct filling {
  struct term *const *terms;
  unsigned lanes;
  struct slot *slots;
};

static bool is_open(const struct filling *filling, unsigned lane)
{
  return filling->terms[lane] && !filling->slots[lane].input && !filling->slots[lane].constant;
}

static void fill_from_operation(const struct filling *filling, const struct term *model)
{
  struct term **group = IR_NEW(struct term *, filling->lanes);
  unsigned members = 0, others = 0;
  for (unsigned lane = 0; lane < filling->lanes; lane++) {
    bool is_member = is_open(filling, lane) && do_the_same(filling->terms[lane], model);
    group[lane] = is_member ? filling->terms[lane] : NULL;
    members += is_member;
    others += !is_member && is_open(filling, lane);
  }
  if (sole_term(group, filling->lanes))
    return;
  /* GCC has folded `x << 0` and its like out of one lane in several. */
  bool takes_others = identity_for(model) && others * 2 <= members;
  unsigned first = filling->lanes, last = 0;
  for (unsigned lane = 0; lane < filling->lanes; lane++) {
    if (takes_others && is_open(filling, lane))
      group[lane] = filling->terms[lane];
    first = group[lane] && first > lane ? lane : first;
    last = group[lane] ? lane : last;
  }
  /* Fewer lanes than fill a register are no cheaper, unless the rest could trap or are wider. */
  unsigned lanes = may_trap(model) || model->op == IR_CONVERT
                       ? 2
                       : min_unsigned(filling->lanes, BLOCK / model->size);
  while (first / lanes != last / lanes)
    lanes *= 2;
  first -= first % lanes;
  struct term **window = IR_NEW(struct term *, lanes);
  memcpy(window, group + first, lanes * sizeof(struct term *));
  struct plan *plan = plan_operation(window, lanes, model, model->op);
  for (unsigned lane = first; lane <= last; lane++)
    if (group[lane])
      filling->slots[lane] = (struct slot){.input = plan, (lane - first) * model->size};
}

static bool is_open_load(const struct filling *filling, unsigned lane, const struct term *model)
{
  return is_open(filling, lane) && do_the_same(filling->terms[lane], model);
}

/* Gives the size of a load that has the lowest of the open lanes, and where it starts. */
static unsigned choose_window(const struct filling *filling, const struct term *model,
                              int64_t *start)
{
  const struct area *area = model->area;
  int64_t low = INT64_MAX, high = INT64_MIN, size = model->size;
  for (unsigned lane = 0; lane < filling->lanes; lane++)
    if (is_open_load(filling, lane, model) && filling->terms[lane]->number < low)
      low = filling->terms[lane]->number;
  /* A local is in registers, or will be, so it is cut only where those end. */
  bool is_aligned = area->object.is_local && !area->distance && low >= 0;
  int64_t reach = is_aligned ? BYTE_MAP_MAX_SIZE - low % BYTE_MAP_MAX_SIZE : size * filling->lanes;
  for (unsigned lane = 0; lane < filling->lanes; lane++)
    if (is_open_load(filling, lane, model) && filling->terms[lane]->number + size <= low + reach &&
        filling->terms[lane]->number + size > high)
      high = filling->terms[lane]->number + size;
  if (high <= low + size) {
    *start = low;
    return model->size;
  }
  while (is_aligned && low / size != (high - 1) / size)
    size *= 2;
  if (is_aligned && is_known_to_exist(area, low - low % size, (unsigned)size)) {
    *start = low - low % size;
    return (unsigned)size;
  }
  for (size = model->size; size < high - low && 2 * size <= area->high - area->low;)
    size *= 2;
  *start = low + size > area->high ? area->high - size : low;
  if (size <= BYTE_MAP_MAX_SIZE && is_known_to_exist(area, low, model->size))
    return (unsigned)size;
  *start = low;
  return model->size;
}

static void fill_from_loads(const struct filling *filling, unsigned first)
{
  struct term *model = filling->terms[first];
  while (is_open(filling, first)) {
    int64_t start;
    unsigned size = choose_window(filling, model, &start);
    for (unsigned lane = 0; lane < filling->lanes; lane++) {
      struct term *term = filling->terms[lane];
      if (is_open_load(filling, lane, model) && term->number >= start &&
          term->number + term->size <= start + size)
        filling->slots[lane] = (struct slot){
            .input = size == term->size ? plan_scalar(term) : plan_load(model, start, size),
            (unsigned)(term->number - start)};
    }
  }
}

static void fill_with_vectors(const struct filling *filling)
{
  for (unsigned lane = 0; lane < filling->lanes; lane++)
    if (is_open(filling, lane) && filling->terms[lane]->count &&
        filling->terms[lane]->kind != TERM_PART)
      fill_from_operation(filling, filling->terms[lane]);
  for (unsigned lane = 0; lane < filling->lanes; lane++)
    if (is_open(filling, lane) && filling->terms[lane]->kind == TERM_LOAD)
      fill_from_loads(filling, lane);
}

static struct plan *finish_move(struct plan *plan, unsigned lanes)
{
  struct ir_shape shape = ir_shape_of(plan->type);
  int64_t *numbers = IR_NEW(int64_t, lanes), filler = 0;
  bool is_in_place = true, has_vector = false;
  for (unsigned lane = 0; lane < lanes; lane++) {
    const struct slot *slot = &plan->slots[lane];
    if (slot->input)
      add_input(plan, slot->input);
    has_vector |= slot->input && ir_shape_of(slot->input->type).is_vector;
    filler = slot->constant ? slot->constant->number : filler;
    is_in_place &= !slot->constant && (!slot->input || slot->offset == lane * shape.lane_size);
  }
  if (plan->count == 1 && is_in_place && ir_shape_of(plan->inputs[0]->type).size == shape.size)
    return plan->inputs[0];
  plans.shuffles += has_vector;
  if (plan->count)
    return with_costs(plan);
  for (unsigned lane = 0; lane < lanes; lane++)
    numbers[lane] = plan->slots[lane].constant ? plan->slots[lane].constant->number : filler;
  return plan_given(ir_constant_from_lanes(plan->type, numbers));
}

static struct plan *new_move(unsigned lanes, ir_type lane)
{
  struct plan *plan = new_plan(PLAN_MOVE, with_lanes(lane, lanes), NULL);
  plan->slots = IR_NEW(struct slot, lanes);
  return plan;
}

static struct plan *plan_move(struct term *const *terms, unsigned lanes, ir_type lane_type,
                              bool uses_vectors)
{
  struct plan *plan = new_move(lanes, lane_type);
  const struct filling filling = {terms, lanes, plan->slots};
  for (unsigned lane = 0; lane < lanes; lane++) {
    plan->model = plan->model ? plan->model : terms[lane];
    if (is_constant_term(terms[lane]))
      plan->slots[lane].constant = terms[lane];
  }
  if (uses_vectors)
    fill_with_vectors(&filling);
  for (unsigned lane = 0; lane < lanes; lane++)
    if (is_open(&filling, lane))
      plan->slots[lane] =
          terms[lane]->kind == TERM_PART ||
                  (terms[lane]->kind == TERM_LANE &&
                   shape_of(terms[lane]->source).size <= BYTE_MAP_MAX_SIZE)
              ? (struct slot){.input = plan_source(terms[lane]), (unsigned)terms[lane]->number}
              : (struct slot){.input = plan_scalar(terms[lane])};
  return finish_move(plan, lanes);
}

struct plan *plan_by_scalars(struct term *const *terms, unsigned lanes, ir_type lane)
{
  return plan_move(terms, lanes, lane, false);
}

/* Null unless even lanes subtract floats, odd ones add them, and the target does that at once. */
static struct plan *plan_add_sub(struct term *const *terms, unsigned lanes, ir_type lane_type)
{
  for (unsigned lane = 0; lane < lanes; lane++)
    if (!is_operation(terms[lane], lane % 2 ? IR_ADD : IR_SUB) || !terms[lane]->is_float)
      return NULL;
  unsigned size = terms[0]->size, part = register_size(with_lanes(lane_type, lanes)) / size;
  ir_type type = with_lanes(lane_type, max_unsigned(part, 1));
  if (!part || !ir_target_supports(IR_ADD_SUB, type, type))
    return NULL;
  struct plan *plan = new_move(lanes, lane_type);
  for (unsigned first = 0; first < lanes; first += part) {
    struct term **window = IR_NEW(struct term *, part);
    memcpy(window, terms + first, part * sizeof(struct term *));
    struct plan *piece = plan_operation(window, part, window[0], IR_ADD_SUB);
    for (unsigned lane = 0; lane < part; lane++)
      plan->slots[first + lane] = (struct slot){.input = piece, lane * size};
  }
  return finish_move(plan, lanes);
}

static struct plan *plan_cheapest(struct term *const *terms, unsigned lanes, ir_type lane_type)
{
  bool has_work = false;
  double scalars = 0;
  for (unsigned lane = 0; lane < lanes; lane++)
    has_work |= terms[lane] && (terms[lane]->count || terms[lane]->kind == TERM_LOAD);
  if (!has_work || sole_term(terms, lanes) || plans.count > MAX_PLANS ||
      plans.shuffles > MAX_SHUFFLES)
    return plan_by_scalars(terms, lanes, lane_type);
  struct term **better = respelled(terms, lanes);
  better = better ? better : as_sums(terms, lanes);
  struct plan *plan = plan_add_sub(terms, lanes, lane_type);
  plan = plan ? plan : plan_move(better ? better : terms, lanes, lane_type, true);
  /* Scalars take at least an insert each. */
  for (unsigned lane = 1; lane < lanes; lane++)
    scalars += terms[lane] && terms[lane]->kind != TERM_LANE && !is_constant_term(terms[lane]);
  if (plan->share <= scalars * COST_OPERATION)
    return plan;
  struct plan *other = plan_by_scalars(terms, lanes, lane_type);
  return other->share < plan->share ? other : plan;
}

struct plan *plan_bundle(struct term *const *terms, unsigned lanes, ir_type lane_type)
{
  if (lanes == 1)
    return plan_scalar(terms[0]);
  unsigned hash = 0;
  for (unsigned lane = 0; lane < lanes; lane++)
    hash = hash * 31 + (terms[lane] ? terms[lane]->id : 0);
  struct known **bucket = &plans.buckets[hash % BUCKETS];
  for (const struct known *known = *bucket; known; known = known->next)
    if (known->lanes == lanes && memcmp(known->terms, terms, lanes * sizeof(struct term *)) == 0)
      return known->plan;
  return remember(bucket, terms, lanes, plan_cheapest(terms, lanes, lane_type));
}

/* ---- Totals ---- */

struct tally start_tally(void) { return (struct tally){.visit = ++plans.visit}; }

void add_to_tally(struct tally *tally, struct plan *plan)
{
  if (plan->visit == tally->visit)
    return;
  plan->visit = tally->visit;
  tally->cost = min_unsigned(tally->cost + plan->cost, COST_IMPOSSIBLE);
  tally->scalar_cost +=
      ir_shape_of(plan->type).is_vector || plan->kind == PLAN_TOTAL ? 0 : plan->cost;
  tally->vector_work +=
      ir_shape_of(plan->type).is_vector && plan->kind != PLAN_MOVE && plan->kind != PLAN_GIVEN;
  tally->repeats_lanes |= plan->repeats_lanes;
  unsigned size = ir_shape_of(plan->type).size;
  tally->is_unsettled |=
      size > BLOCK && size > register_size(plan->type) && ir_avoids_wider_registers();
  tally->is_unsettled |=
      plan->kind == PLAN_LOOKUP ||
      (plan->kind == PLAN_OPERATION &&
       ((ir_is_lane_operation(plan->op) && plan->op != IR_ABS_UNSIGNED) || plan->op == IR_ADD_SUB ||
        (ir_shape_of(plan->type).is_vector && !plan->model->has_lanes)));
  for (unsigned i = 0; i < plan->count; i++)
    add_to_tally(tally, plan->inputs[i]);
}

void add_scalars_to_tally(struct tally *tally, struct term *term)
{
  if (!term || term->survives || term->visit == tally->visit)
    return;
  term->visit = tally->visit;
  tally->cost += scalar_term_cost(term);
  for (unsigned i = 0; i < term->count; i++)
    add_scalars_to_tally(tally, term->operands[i]);
  add_scalars_to_tally(tally, distance_of(term));
}
