/* Remembers plans, checks them, and turns them into statements. */
#include "passes/shuffle/plan.h"

#include <stdlib.h>
#include <string.h>

#include "passes/analysis/values.h"
#include "passes/shuffle/memo.h"
#include "passes/target/target.h"
#include "plugin/ir/cpu.h"

static bool is_leaf(const struct plan *plan)
{
  return plan->step == STEP_INPUT || plan->step == STEP_ZERO;
}

const struct plan *plan_new(const struct plan *model, int count,
                            const struct plan *const *arguments)
{
  struct plan *plan = memo_allocate(sizeof *plan + (size_t)count * sizeof(const struct plan *));
  *plan = *model;
  plan->argument_count = count;
  for (int i = 0; i < count; i++) {
    plan->arguments[i] = arguments[i];
    plan->cost = add_costs(plan->cost, arguments[i]->cost);
  }
  return plan;
}

const struct plan *plan_input(int number)
{
  struct selector no_lanes = {0, {0}};
  struct memo *memo = memo_find(MEMO_INPUT, (unsigned)number, &no_lanes);
  if (!memo->plan)
    memo->plan = plan_new(&(struct plan){.step = STEP_INPUT, .number = number}, 0, NULL);
  return memo->plan;
}

/* What the plan really does, found by running it on selectors. */
static struct selector simulate(const struct plan *plan, int size, const struct selector *inputs)
{
  if (is_leaf(plan))
    return plan->step == STEP_INPUT ? inputs[plan->number] : selector_filled(size, LANE_ZERO);
  struct selector arguments[SELECTOR_MAX_INPUTS];
  arguments[0] = arguments[1] = selector_filled(size, LANE_ANY);
  for (int i = 0; i < plan->argument_count; i++)
    arguments[i] = simulate(plan->arguments[i], size, inputs);
  if (plan->step == STEP_APPLY)
    return simulate(plan->applied, size, arguments);
  if (plan->step != STEP_MERGE)
    return selector_compose(&plan->effect, arguments);
  struct selector merged = selector_filled(size, LANE_ANY);
  for (int i = 0; i < size; i++)
    for (int side = 0; side < 2; side++)
      if (arguments[side].index[i] == LANE_ZERO)
        merged.index[i] = arguments[!side].index[i];
  return merged;
}

static bool reaches_goal(const struct plan *plan, const struct selector *goal)
{
  int count = 0;
  for (int i = 0; i < goal->lanes; i++)
    count = goal->index[i] >= count * goal->lanes ? goal->index[i] / goal->lanes + 1 : count;
  struct selector inputs[SELECTOR_MAX_INPUTS];
  for (int input = 0; input < count; input++)
    inputs[input] = selector_of_input(goal->lanes, input);
  struct selector actual = simulate(plan, goal->lanes, inputs);
  return selector_satisfies(&actual, goal);
}

static bool target_does_each_step(const struct plan *plan)
{
  for (int i = 0; i < plan->argument_count; i++)
    if (!target_does_each_step(plan->arguments[i]))
      return false;
  if (plan->step == STEP_APPLY)
    return target_does_each_step(plan->applied);
  return plan->step != STEP_PERMUTE ||
         native_permute_cost(&plan->effect, plan->lane_size, plan->is_float, plan->inputs).amount <
             COST_IMPOSSIBLE;
}

static struct memo *memo_of(const struct selector *goal, struct domain domain, enum effort effort)
{
  return memo_find(MEMO_PLAN, ((unsigned)domain.lane_size * 4 + domain.unit) * 4 + effort, goal);
}

static uint64_t search_count;

uint64_t plan_search_count(void) { return search_count; }

static const struct plan *solve_normal(const struct selector *goal, int inputs,
                                       struct domain domain, enum effort effort)
{
  struct memo *memo = memo_of(goal, domain, effort);
  if (memo->is_known)
    return memo->plan;
  /* A search that comes back to its own goal finds no plan there. */
  memo->is_known = true;
  search_count++;

  struct search search = {*goal, inputs, domain, effort, NULL};
  if (effort == EFFORT_ONE_STEP || effort == EFFORT_ROUGH_STEP) {
    search_one_step(&search);
  } else {
    search.best = solve_normal(goal, inputs, domain,
                               effort == EFFORT_FULL ? EFFORT_ONE_STEP : EFFORT_ROUGH_STEP);
    search_sequences(&search);
  }
  return memo->plan = search.best;
}

const struct plan *plan_solve(const struct selector *goal, struct domain domain, enum effort effort)
{
  struct selector normal = *goal;
  int old_input[SELECTOR_MAX_INPUTS];
  int inputs = selector_normalize(&normal, old_input);
  if (inputs == 1 && selector_stays_within(&normal, 1) && !selector_has(&normal, LANE_ZERO))
    return plan_input(old_input[0]);
  const struct plan *plan = solve_normal(&normal, inputs, domain, effort);
  if (!plan || memcmp(&normal, goal, sizeof normal) == 0)
    return plan;

  struct memo *renamed = memo_of(goal, domain, effort);
  if (!renamed->plan) {
    const struct plan *arguments[SELECTOR_MAX_INPUTS];
    for (int input = 0; input < inputs; input++)
      arguments[input] = plan_input(old_input[input]);
    renamed->plan = plan_new(
        &(struct plan){.step = STEP_APPLY, .cost = plan->cost, .applied = plan}, inputs, arguments);
  }
  return renamed->plan;
}

const struct plan *plan_shuffle(const struct selector *goal, struct domain domain,
                                enum effort effort)
{
  const struct plan *plan = plan_solve(goal, domain, effort);
  /* A wrong plan would be a miscompile, so none is taken on trust. */
  return plan && reaches_goal(plan, goal) && target_does_each_step(plan) ? plan : NULL;
}

static ir_value build_permute(ir_builder at, const struct plan *plan, ir_type type,
                              const ir_value *arguments)
{
  int64_t indices[SELECTOR_MAX_LANES];
  for (int i = 0; i < plan->effect.lanes; i += plan->lane_size)
    indices[i / plan->lane_size] = plan->effect.index[i] / plan->lane_size;
  ir_value selector = ir_constant_from_lanes(with_integer_lanes(type, IR_UNSIGNED), indices);
  return ir_build(at, IR_PERMUTE, type,
                  (ir_value[]){arguments[0], arguments[plan->argument_count - 1], selector});
}

static ir_value build_mask(ir_builder at, const struct plan *plan, ir_type type, ir_value argument)
{
  uint8_t bytes[SELECTOR_MAX_LANES];
  for (int i = 0; i < plan->effect.lanes; i++)
    bytes[i] = plan->effect.index[i] == LANE_ZERO ? 0 : UINT8_MAX;
  return build_binary(at, IR_AND, argument, ir_constant_from_bytes(type, bytes));
}

/* The table is the last argument. */
static ir_value build_look_up(ir_builder at, const struct plan *plan, ir_type type,
                              ir_value *arguments)
{
  int size = plan->effect.lanes, table = (plan->argument_count - 1) * size;
  uint8_t control[SELECTOR_MAX_LANES];
  for (int i = 0; i < size; i++)
    control[i] = plan->effect.index[i] < table ? 0x80 : (uint8_t)(plan->effect.index[i] % BLOCK);
  arguments[plan->argument_count] = ir_constant_from_bytes(type, control);
  const struct target *target = current_target();
  const char *name = plan->step == STEP_LOOK_UP ? target->look_up_builtin((unsigned)size)
                                                : target->look_up_over_builtin((unsigned)size);
  return ir_build_target_call(at, name, arguments);
}

ir_value plan_build(ir_builder at, const struct plan *plan, unsigned size, const ir_value *inputs)
{
  if (is_leaf(plan))
    return plan->step == STEP_INPUT ? inputs[plan->number]
                                    : ir_constant(type_of_lanes(IR_UNSIGNED, 1, size), 0);
  ir_value arguments[SELECTOR_MAX_INPUTS] = {{NULL}};
  for (int i = 0; i < plan->argument_count; i++)
    arguments[i] = plan_build(at, plan->arguments[i], size, inputs);
  if (plan->step == STEP_APPLY)
    return plan_build(at, plan->applied, size, arguments);

  ir_type type =
      type_of_lanes(plan->is_float ? IR_FLOAT : IR_UNSIGNED, (unsigned)plan->lane_size, size);
  for (int i = 0; i < plan->argument_count; i++)
    arguments[i] = ir_build_bitcast(at, type, arguments[i]);
  switch (plan->step) {
  case STEP_PERMUTE: return build_permute(at, plan, type, arguments);
  case STEP_MASK: return build_mask(at, plan, type, arguments[0]);
  case STEP_LOOK_UP:
  case STEP_LOOK_UP_OVER: return build_look_up(at, plan, type, arguments);
  case STEP_SHIFT:
    return build_binary(at, (plan->number > 0) != ir_big_endian() ? IR_SHL : IR_SHR, arguments[0],
                        int_constant(8L * abs(plan->number)));
  default: return build_binary(at, IR_OR, arguments[0], arguments[1]);
  }
}
