/* Finds whether a loop's body works lane by lane on consecutive vectors. */
#include "passes/masked/joined_plan.h"

#include "passes/analysis/predicate.h"
#include "passes/operation/shorthand.h"
#include "passes/target/cost.h"
#include "plugin/ir/partial.h"

enum { MAX_OVERLAPS = 12, MAX_PIECES = 4, MAX_INSTRUCTIONS = 48 };

struct step *find_step(struct plan *plan, ir_value value)
{
  for (unsigned i = 0; i < plan->step_count; i++)
    if (IR_SAME(plan->steps[i].narrow, value))
      return &plan->steps[i];
  return NULL;
}

struct carried *find_carried(struct plan *plan, ir_value value)
{
  for (unsigned i = 0; i < plan->carried_count; i++)
    if (IR_SAME(plan->carried[i].value, value) || IR_SAME(plan->carried[i].local, value))
      return &plan->carried[i];
  return NULL;
}

static struct step *add_step(struct plan *plan, struct step step)
{
  if (plan->step_count == MAX_STEPS || !IR_EXISTS(step.type))
    return NULL;
  plan->steps[plan->step_count] = step;
  return &plan->steps[plan->step_count++];
}

ir_type joined_type(const struct plan *plan, ir_value value)
{
  struct ir_shape shape = shape_of(value);
  if (!is_number(shape) || shape.lanes * plan->factor > IR_MAX_LANES)
    return (ir_type){0};
  if (!shape.is_vector)
    return ir_type_of(value);
  ir_type type = with_lanes(ir_type_of(value), shape.lanes * plan->factor);
  return shape.size * plan->factor <= MAX_PIECES * register_size(type) ? type : (ir_type){0};
}

static struct step *plan_value(struct plan *plan, ir_value value, unsigned depth);

static bool plan_operands(struct plan *plan, struct step *step, unsigned depth)
{
  ir_stmt stmt = ir_definition(step->narrow);
  bool is_vector = shape_of(step->narrow).is_vector;
  struct ir_conditional conditional;
  step->kind = ir_reads_conditional(stmt, &conditional) ? STEP_CONDITIONAL : STEP_OPERATION;
  step->op = step->kind == STEP_CONDITIONAL ? conditional.op : ir_opcode(stmt);
  if ((!ir_is_lanewise(step->op) && step->op != IR_BITCAST) ||
      (step->op == IR_SELECT && !is_vector))
    return false;
  for (unsigned i = 0; i < ir_operand_count(stmt); i++) {
    bool is_count = i > 0 && (ir_is_shift(step->op) || ir_op_is(step->op, IR_TAKES_IMMEDIATE));
    step->operands[i] = plan_value(plan, ir_operand(stmt, i), depth);
    if (!step->operands[i] || (shape_of(ir_operand(stmt, i)).is_vector != is_vector && !is_count))
      return false;
  }
  return step->operands[0] != NULL;
}

/* Truth vectors of one type may differ once they are wider. */
static ir_type type_of_operation(const struct step *step)
{
  ir_type first = step->operands[0]->type, none = {0};
  bool reads_truth = ir_shape_of(first).kind == IR_TRUTH;
  if (shape_of(step->narrow).kind == IR_TRUTH) {
    if (!reads_truth)
      return ir_is_comparison(step->op) && ir_shape_of(first).is_vector ? ir_truth_type(first)
                                                                        : none;
    bool is_logic = ir_is_bitwise(step->op) || step->op == IR_BITCAST;
    return is_logic && (!step->operands[1] || ir_types_match(first, step->operands[1]->type))
               ? first
               : none;
  }
  ir_type type = step->type;
  bool chooses = step->op == IR_SELECT || step->kind == STEP_CONDITIONAL;
  if (!IR_EXISTS(type) || (chooses ? !ir_types_match(first, ir_truth_type(type)) : reads_truth))
    return none;
  if (step->kind == STEP_CONDITIONAL)
    return ir_types_match(type, step->operands[1]->type) &&
                   ir_target_supports_conditional(step->op, type)
               ? type
               : none;
  return !ir_op_is(step->op, IR_NEEDS_SUPPORT) || ir_target_supports(step->op, type, first) ? type
                                                                                            : none;
}

static bool adds_one_term(struct step *total, enum ir_op op, const struct step *a,
                          const struct step *b)
{
  enum ir_op sum = op == IR_SUB ? IR_ADD : op;
  if (!ir_op_is(sum, IR_IS_ASSOCIATIVE) || (total->op != IR_OPAQUE && total->op != sum) ||
      (!ir_op_is(sum, IR_IS_SIGNLESS) && !ir_types_match(a->type, total->type)))
    return false;
  total->op = sum;
  return a->total ? a->total == total && !b->total : b->total == total && op != IR_SUB;
}

/* A joined total holds only some of the terms, so nothing may read it but to add more. */
static bool keeps_total_apart(struct step *step)
{
  struct step **operands = step->operands;
  for (unsigned i = 0; i < MAX_STEP_OPERANDS && operands[i] && !step->total; i++)
    step->total = operands[i]->total;
  if (!step->total)
    return true;
  if (step->kind == STEP_CONDITIONAL)
    return operands[3]->total == step->total &&
           adds_one_term(step->total, step->op, operands[1], operands[2]);
  if (step->op == IR_SELECT)
    return operands[1]->total == step->total && operands[2]->total == step->total;
  if (step->op == IR_BITCAST)
    return is_integer_cast(step->narrow);
  return operands[1] && adds_one_term(step->total, step->op, operands[0], operands[1]);
}

static struct step *plan_carried_vector(struct plan *plan, struct step step, ir_value next)
{
  struct ir_shape shape = shape_of(step.narrow);
  if (!shape.is_vector || !is_integer(shape) || !IR_EXISTS(next))
    return NULL;
  step.kind = read_step(step.narrow, next, &step.counter.step) ? STEP_COUNTER : STEP_TOTAL;
  struct step *added = add_step(plan, step);
  if (added && step.kind == STEP_TOTAL)
    added->total = added;
  return added;
}

static struct step *plan_value(struct plan *plan, ir_value value, unsigned depth)
{
  struct step *known = find_step(plan, value);
  if (known || depth-- == 0)
    return known;
  ir_any_loop loop = plan->conditions.loop;
  struct step step = {.kind = STEP_INVARIANT, .narrow = value, .type = joined_type(plan, value)};
  if (ir_precedes_loop(value, loop))
    return add_step(plan, step);
  ir_value scalar = shape_of(value).is_vector ? splat_scalar(value) : NO_VALUE;
  if (IR_EXISTS(scalar) && plan_value(plan, scalar, depth))
    return add_step(plan, step);
  step.kind = STEP_COUNTER;
  if (IR_EXISTS(scalar))
    return read_counter_of(&plan->conditions, scalar, &step.counter) ? add_step(plan, step) : NULL;
  if (find_carried(plan, value))
    return plan_carried_vector(plan, step, find_carried(plan, value)->next);
  if (!plan_operands(plan, &step, depth) || !keeps_total_apart(&step))
    return NULL;
  step.type = type_of_operation(&step);
  return add_step(plan, step);
}

static bool plan_argument(struct plan *plan, ir_value value)
{
  const struct step *step = plan_value(plan, value, MAX_STEPS);
  return step && !step->total;
}

bool is_unmasked(const struct ir_masked_call *call)
{
  return predicate_of(call->mask).shape == PREDICATE_ALL_ON;
}

static bool plan_access(struct plan *plan, ir_stmt stmt, const struct ir_masked_call *call)
{
  if (call->op != IR_MASKED_LOAD && call->op != IR_MASKED_STORE)
    return false;
  struct step step = {.kind = STEP_ACCESS, .narrow = ir_result(stmt), .stmt = stmt, .call = *call};
  step.type = joined_type(plan, call->value);
  if (!IR_EXISTS(step.type) || !read_counter_of(&plan->conditions, call->pointer, &step.counter) ||
      step.counter.step != shape_of(call->value).size)
    return false;
  if (!is_unmasked(call) && (!ir_target_supports_masked(call->op, step.type, step.type) ||
                             !plan_argument(plan, call->mask)))
    return false;
  bool needs_value = call->op == IR_MASKED_STORE || !is_unmasked(call);
  return (!needs_value || plan_argument(plan, call->value)) && add_step(plan, step);
}

/* A vector stays in memory if it is indexed by a variable, as when its lanes are summed later. */
static bool note_local(struct plan *plan, ir_stmt stmt)
{
  bool loads = ir_opcode(stmt) == IR_LOAD;
  ir_value local = ir_local_accessed_by(stmt);
  if (!IR_EXISTS(local))
    return loads;
  struct carried *known = find_carried(plan, local);
  if (loads ? known || plan->carried_count == MAX_CARRIED : !known || IR_EXISTS(known->next))
    return false;
  if (loads)
    plan->carried[plan->carried_count++] = (struct carried){ir_result(stmt), .local = local};
  else
    known->next = ir_operand(stmt, 0);
  return true;
}

static bool list_carried(struct plan *plan, const ir_stmt *statements, unsigned count)
{
  ir_any_loop loop = plan->conditions.loop;
  const ir_value *phis = ir_carried_values(loop, &plan->carried_count);
  for (unsigned i = 0; i < plan->carried_count; i++) {
    struct carried carried = {.value = phis[i]};
    if (i == MAX_CARRIED || !ir_reads_carried(loop, phis[i], &carried.first, &carried.next) ||
        ir_is_undefined(carried.first))
      return false;
    plan->carried[i] = carried;
  }
  for (const ir_stmt *stmt = statements; stmt < statements + count; stmt++)
    if ((ir_opcode(*stmt) == IR_LOAD || ir_opcode(*stmt) == IR_STORE) && !note_local(plan, *stmt))
      return false;
  return true;
}

static bool plan_carried(struct plan *plan, struct carried *carried)
{
  if (!IR_EXISTS(carried->next))
    return false;
  if (read_step(carried->value, carried->next, &carried->step))
    return true;
  carried->sum = plan_value(plan, carried->next, MAX_STEPS);
  const struct step *total = carried->sum ? carried->sum->total : NULL;
  return total && IR_SAME(total->narrow, carried->value) && total->op != IR_OPAQUE;
}

bool may_overlap(const struct step *first, const struct step *second)
{
  if (first->kind != STEP_ACCESS || second->kind != STEP_ACCESS ||
      IR_SAME(first->call.pointer, second->call.pointer))
    return false;
  return ir_may_write_at(first->stmt, second->call.pointer) ||
         ir_may_write_at(second->stmt, first->call.pointer);
}

/* What no access or total needs has no effect, and the original loop computes it afresh. */
static bool plan_statement(struct plan *plan, ir_stmt stmt)
{
  struct ir_masked_call call;
  struct ir_conditional conditional;
  ir_value operands[2];
  if (!ir_is_directly_in(stmt, plan->conditions.loop))
    return false;
  if (ir_reads_masked_builtin(stmt, &call))
    return plan_access(plan, stmt, &call);
  if (ir_opcode(stmt) != IR_OPAQUE)
    return true;
  if (IR_EXISTS(ir_result(stmt)))
    return ir_reads_conditional(stmt, &conditional) ||
           ir_reads_pointer_difference(ir_result(stmt), &operands[0], &operands[1]);
  return ir_always_stays(plan->conditions.loop, stmt) || require_staying(&plan->conditions, stmt);
}

/* Vectors may outgrow their registers only for the sake of a store that is narrower than they are:
   whole registers are packed for less than their parts. */
static bool fits_registers(const struct plan *plan)
{
  unsigned instructions = 0;
  bool all_fit = true, a_store_fits = false;
  for (const struct step *step = plan->steps; step < plan->steps + plan->step_count; step++) {
    struct ir_shape shape = ir_shape_of(step->type);
    if (!shape.is_vector || !is_number(shape))
      continue;
    unsigned pieces = shape.size / register_size(step->type);
    instructions += step->op == IR_BITCAST ? 0 : pieces;
    all_fit &= pieces == 1;
    a_store_fits |= pieces == 1 && step->kind == STEP_ACCESS;
  }
  return all_fit || (a_store_fits && instructions <= MAX_INSTRUCTIONS);
}

static bool plan_loop(struct plan *plan, const ir_stmt *statements, unsigned count)
{
  if (!list_carried(plan, statements, count))
    return false;
  for (const ir_stmt *stmt = statements; stmt < statements + count; stmt++)
    if (!plan_statement(plan, *stmt))
      return false;
  for (unsigned i = 0; i < plan->carried_count; i++)
    if (!plan_carried(plan, &plan->carried[i]))
      return false;
  unsigned overlaps = 0;
  for (unsigned second = 0; second < plan->step_count; second++)
    for (unsigned first = 0; first < second; first++)
      overlaps += may_overlap(&plan->steps[first], &plan->steps[second]);
  return plan->step_count > 0 && overlaps <= MAX_OVERLAPS && fits_registers(plan);
}

struct plan *plan_joined_loop(ir_any_loop loop, const ir_stmt *statements, unsigned count,
                              unsigned factor)
{
  struct plan *plan = IR_NEW(struct plan, 1);
  *plan = (struct plan){.conditions.loop = loop, .factor = factor};
  return plan_loop(plan, statements, count) ? plan : NULL;
}
