/* Joins two or four iterations of a main loop into one, where the registers are wider than its
   vectors.

     for (k = 0; k < count; k++)         if (p and q are far enough apart)
       q[k] = p[k] * 2;            =>      for (k = 0; k + 2 < count; k += 2)
                                             q[k .. k + 1] = p[k .. k + 1] * 2;
                                         for (; k < count; k++)
                                           q[k] = p[k] * 2;

   The second loop is the original. A long loop on whole cache lines first takes single iterations
   until one of its accesses is aligned. It declines unless the body is straight, works lane by lane
   on consecutive vectors, and carries only counters and totals of integers. */
#include "passes/masked/joined.h"

#include "passes/access/address.h"
#include "passes/masked/joined_plan.h"
#include "plugin/ir/control.h"
#include "plugin/ir/partial.h"

enum { ENTRY_PERCENT = 90, USUAL_ROUNDS = 16 };
enum { CACHE_LINE = 64, MIN_ALIGNED_ITERATIONS = 64 };

static ir_value wide_value(struct plan *plan, ir_value narrow)
{
  return find_step(plan, narrow)->wide;
}

static ir_value repeated(ir_builder at, const struct plan *plan, ir_value vector)
{
  ir_type type = joined_type(plan, vector);
  if (IR_EXISTS(splat_scalar(vector)))
    return build_splat(at, type, splat_scalar(vector));
  if (!ir_is_constant(vector))
    return join(at, type, (ir_value[MAX_FACTOR]){vector, vector, vector, vector}, plan->factor);
  int64_t lanes[IR_MAX_LANES];
  for (unsigned lane = 0; lane < ir_shape_of(type).lanes; lane++)
    lanes[lane] = ir_constant_lane(vector, lane % shape_of(vector).lanes);
  return ir_constant_from_lanes(type, lanes);
}

/* Sums wrap, since they are made in another order than the source's. */
static ir_value combined(ir_builder at, enum ir_op op, ir_value a, ir_value b)
{
  ir_type type = ir_type_of(a);
  if (ir_may_overflow(op))
    a = as_integers(at, IR_UNSIGNED, a);
  return ir_build_bitcast(at, type, binary(at, op, a, ir_build_bitcast(at, ir_type_of(a), b)));
}

static ir_value build_counter(ir_builder before, struct ir_do_loop loop, struct plan *plan,
                              const struct step *step)
{
  ir_type type = with_integer_lanes(step->type, IR_UNSIGNED);
  const struct carried *carried = find_carried(plan, step->narrow);
  ir_value first = carried ? repeated(before, plan, carried->first)
                           : splat(before, step->counter.first, ir_shape_of(type).lanes);
  int64_t offsets[IR_MAX_LANES];
  for (unsigned lane = 0; lane < ir_shape_of(type).lanes; lane++)
    offsets[lane] = (int64_t)(lane / shape_of(step->narrow).lanes * (uint64_t)step->counter.step);
  ir_value counter = ir_build_carried(
      loop, combined(before, IR_ADD, ir_constant_from_lanes(type, offsets), first));
  ir_carry(loop, counter,
           with_number(loop.body, IR_ADD, counter,
                       (int64_t)(plan->factor * (uint64_t)step->counter.step)));
  return ir_build_bitcast(loop.body, step->type, counter);
}

static ir_value build_operation(ir_builder at, const struct step *step)
{
  bool wraps = step->total && ir_may_overflow(step->op);
  ir_type type = wraps ? with_integer_lanes(step->type, IR_UNSIGNED) : step->type;
  ir_value operands[MAX_STEP_OPERANDS] = {0};
  for (unsigned i = 0; i < MAX_STEP_OPERANDS && step->operands[i]; i++) {
    operands[i] = step->operands[i]->wide;
    if (wraps && shape_of(operands[i]).kind != IR_TRUTH)
      operands[i] = ir_build_bitcast(at, type, operands[i]);
  }
  ir_value result = operands[0];
  if (step->kind == STEP_CONDITIONAL)
    result = ir_build_conditional(
        at,
        &(struct ir_conditional){step->op, operands[0], {operands[1], operands[2]}, operands[3]});
  else if (step->op != IR_BITCAST)
    result = ir_build(at, step->op, type, operands);
  return ir_build_bitcast(at, step->type, result);
}

static ir_value build_access(ir_builder at, struct plan *plan, const struct step *step,
                             ir_value round)
{
  struct ir_masked_call call = step->call;
  at.location = ir_before(step->stmt).location;
  call.pointer = element_at(at, convert(at, ir_address_type(), step->counter.first), round,
                            ir_shape_of(step->type).size);
  if (is_unmasked(&call) && call.op == IR_MASKED_LOAD)
    return ir_build_load(at, step->type, call.pointer, 0, call.memory);
  call.value = wide_value(plan, call.value);
  if (is_unmasked(&call)) {
    ir_build_store(at, call.value, call.pointer, 0, call.memory);
    return NO_VALUE;
  }
  call.mask = wide_value(plan, call.mask);
  return ir_build_masked_builtin(at, &call);
}

static ir_value build_step(ir_builder before, struct ir_do_loop loop, struct plan *plan,
                           const struct step *step, ir_value round)
{
  switch (step->kind) {
  case STEP_INVARIANT:
    if (!shape_of(step->narrow).is_vector)
      return step->narrow;
    return ir_precedes_loop(step->narrow, plan->conditions.loop)
               ? repeated(before, plan, step->narrow)
               : build_splat(loop.body, step->type, wide_value(plan, splat_scalar(step->narrow)));
  case STEP_COUNTER: return build_counter(before, loop, plan, step);
  case STEP_TOTAL:
    return ir_build_carried(loop,
                            step->op == IR_ADD || step->op == IR_XOR
                                ? zero(step->type)
                                : repeated(before, plan, find_carried(plan, step->narrow)->first));
  case STEP_ACCESS: return build_access(loop.body, plan, step, round);
  default: return build_operation(loop.body, step);
  }
}

/* `first` of a later iteration now comes before `second` of an earlier one. */
static ir_value are_apart(ir_builder at, const struct plan *plan, const struct step *first,
                          const struct step *second, ir_value iterations)
{
  ir_value ahead = binary(at, IR_SUB, second->counter.first, first->counter.first);
  if (first->counter.step == second->counter.step)
    return with_number(at, IR_GE, with_number(at, IR_SUB, ahead, 1),
                       plan->factor * first->counter.step - 1);
  return binary(
      at, IR_AND, binary(at, IR_GE, ahead, times(at, iterations, (unsigned)first->counter.step)),
      binary(at, IR_GE, negated(at, ahead), times(at, iterations, (unsigned)second->counter.step)));
}

/* Whether the wide loop runs, and if so how often. */
static ir_value build_entry(ir_builder at, struct plan *plan, const ir_stmt *statements,
                            unsigned count, ir_value *rounds)
{
  struct conditions built = {.loop = plan->conditions.loop, .at = &at};
  for (unsigned i = 0; i < count; i++)
    if (!ir_always_stays(built.loop, statements[i]))
      require_staying(&built, statements[i]);
  for (struct step *step = plan->steps; step < plan->steps + plan->step_count; step++)
    if (step->kind == STEP_ACCESS)
      read_counter_of(&built, step->call.pointer, &step->counter);
    else if (step->kind == STEP_COUNTER && IR_EXISTS(splat_scalar(step->narrow)))
      read_counter_of(&built, splat_scalar(step->narrow), &step->counter);
  ir_value enters, repeats;
  build_iteration_count(&built, &enters, &repeats);
  ir_value iterations = with_number(at, IR_ADD, repeats, 1);
  *rounds = with_number(at, IR_DIV, iterations, plan->factor);
  enters = binary(at, IR_AND, enters, with_number(at, IR_NE, *rounds, 0));
  for (const struct step *second = plan->steps; second < plan->steps + plan->step_count; second++)
    for (const struct step *first = plan->steps; first < second; first++)
      if (plan->factor > 1 && may_overlap(first, second))
        enters = binary(at, IR_AND, enters, are_apart(at, plan, first, second, iterations));
  return enters;
}

/* What the original loop starts from. */
static ir_value value_after(ir_builder at, const struct carried *carried, ir_value iterations)
{
  struct ir_shape shape = shape_of(carried->value);
  ir_value value = carried->first;
  if (carried->sum) {
    enum ir_op op = carried->sum->total->op;
    ir_value total =
        op == IR_ADD ? as_integers(at, IR_UNSIGNED, carried->sum->wide) : carried->sum->wide;
    for (unsigned half = shape_of(total).lanes / 2; half >= shape.lanes; half /= 2)
      total = binary(at, op, lanes_of(at, total, 0, half), lanes_of(at, total, half, half));
    return combined(at, op, value, total);
  }
  ir_value distance = with_number(
      at, IR_MUL, convert(at, unsigned_type(shape.lane_size), iterations), carried->step);
  if (shape.kind == IR_POINTER)
    return convert(at, ir_type_of(carried->value), advance(at, value, distance));
  return combined(at, IR_ADD, value, shape.is_vector ? splat(at, distance, shape.lanes) : distance);
}

static void build_wide_loop(ir_builder before, ir_builder at, struct plan *plan, ir_value enters,
                            ir_value rounds)
{
  struct ir_branch branch = ir_begin_branch(at, enters, ENTRY_PERCENT);
  struct ir_do_loop loop = ir_begin_do_loop(branch.if_true, plan->factor > 1 ? USUAL_ROUNDS : 2);
  ir_value round = ir_build_carried(loop, zero(ir_type_of(rounds)));
  for (struct step *step = plan->steps; step < plan->steps + plan->step_count; step++)
    step->wide = build_step(before, loop, plan, step, round);
  for (unsigned i = 0; i < plan->carried_count; i++)
    if (plan->carried[i].sum)
      ir_carry(loop, plan->carried[i].sum->total->wide, plan->carried[i].sum->wide);
  ir_value next = with_number(loop.body, IR_ADD, round, 1);
  ir_carry(loop, round, next);
  ir_end_do_loop(loop, binary(loop.body, IR_NE, next, rounds));

  ir_value iterations = with_number(branch.if_true, IR_MUL, rounds, plan->factor);
  for (unsigned i = 0; i < plan->carried_count; i++) {
    const struct carried *carried = &plan->carried[i];
    ir_value after = value_after(branch.if_true, carried, iterations);
    if (IR_EXISTS(carried->local))
      ir_build_local_store(branch.if_true, carried->local, after);
    else
      ir_set_first(plan->conditions.loop, carried->value,
                   ir_build_merge(branch, after, carried->first));
  }
  ir_end_branch(branch);
}

/* A store if there is one, since it pays most for crossing a line. */
static ir_stmt access_to_align(const struct plan *plan)
{
  const struct step *found = NULL;
  for (const struct step *step = plan->steps; step < plan->steps + plan->step_count; step++)
    if (step->kind == STEP_ACCESS && ir_shape_of(step->type).size == CACHE_LINE &&
        (!found || step->call.op == IR_MASKED_STORE))
      found = step;
  return found ? found->stmt : (ir_stmt){0};
}

/* Cuts the `rounds` of single iterations to those before the access is aligned. Returns whether to
   run them. */
static ir_value limit_to_alignment(ir_builder at, const struct plan *plan, ir_stmt access,
                                   ir_value *rounds)
{
  const struct step *step = plan->steps;
  while (!IR_SAME(step->stmt, access))
    step++;
  ir_value is_long = with_number(at, IR_GE, *rounds, MIN_ALIGNED_ITERATIONS);
  ir_value bytes = with_number(at, IR_AND, negated(at, step->counter.first), CACHE_LINE - 1);
  *rounds = convert(at, ir_type_of(*rounds), with_number(at, IR_DIV, bytes, step->counter.step));
  ir_value can_align =
      with_number(at, IR_EQ, with_number(at, IR_MOD, bytes, step->counter.step), 0);
  return binary(at, IR_AND, binary(at, IR_AND, is_long, can_align),
                with_number(at, IR_NE, *rounds, 0));
}

/* With an `aligned` access, the new loop stops where that is aligned. */
static void build_plan(struct plan *plan, const ir_stmt *statements, unsigned count, ir_stmt line,
                       ir_stmt aligned)
{
  ir_builder before = ir_before_loop(plan->conditions.loop, line);
  ir_value rounds, enters = build_entry(before, plan, statements, count, &rounds);
  if (IR_EXISTS(aligned))
    enters = binary(before, IR_AND, enters, limit_to_alignment(before, plan, aligned, &rounds));
  for (struct carried *carried = plan->carried; carried < plan->carried + plan->carried_count;
       carried++)
    if (IR_EXISTS(carried->local))
      carried->first = ir_build_local_load(before, ir_type_of(carried->value), carried->local);
  build_wide_loop(before, ir_before_loop(plan->conditions.loop, line), plan, enters, rounds);
}

bool join_iterations(ir_any_loop loop, ir_stmt line)
{
  unsigned count;
  const ir_stmt *statements = ir_loop_statements(loop, &count);
  struct plan *plan = NULL;
  for (unsigned factor = MAX_FACTOR; factor > 1 && !plan && !ir_faults_throw(); factor /= 2)
    plan = plan_joined_loop(loop, statements, count, factor);
  if (!plan)
    return false;
  ir_remark(line, "%u iterations of a masked loop joined", plan->factor);
  ir_stmt aligned = access_to_align(plan);
  struct plan *single = IR_EXISTS(aligned) ? plan_joined_loop(loop, statements, count, 1) : NULL;
  if (single) {
    build_plan(single, statements, count, line, aligned);
    for (unsigned i = 0; i < plan->carried_count; i++)
      if (!IR_EXISTS(plan->carried[i].local))
        ir_reads_carried(loop, plan->carried[i].value, &plan->carried[i].first,
                         &plan->carried[i].next);
  }
  build_plan(plan, statements, count, line, (ir_stmt){0});
  return true;
}
