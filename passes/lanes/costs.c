/* What terms cost as scalars, and plans as they will be built. */
#include "passes/lanes/plan.h"

#include "passes/operation/costs.h"
#include "passes/operation/shorthand.h"
#include "passes/shuffle/plain.h"
#include "plugin/ir/flow.h"

enum { PER_CONSTANT_DIVISION = 5, PER_CALL = 12, PER_BIT_SCAN = 2 };

/* Sums and products wrap, since a lane may hold what the source never computed. */
static bool is_signed(const struct term *model)
{
  return model->is_signed && !ir_may_overflow(model->op);
}

ir_type operands_type(const struct term *model, unsigned lanes)
{
  return with_lanes(with_sign(model->operands[model->op == IR_SELECT]->type, is_signed(model)),
                    lanes);
}

ir_type result_type(const struct term *model, unsigned lanes)
{
  return with_lanes(with_sign(model->type, is_signed(model) && model->op != IR_ABS_UNSIGNED),
                    lanes);
}

static bool divides_by_constant(const struct term *term)
{
  return (term->op == IR_DIV || term->op == IR_MOD) && is_constant_term(term->operands[1]);
}

unsigned scalar_term_cost(const struct term *term)
{
  switch (term->kind) {
  case TERM_LANE: return part_cost(term->type, ir_type_of(term->source), (unsigned)term->number);
  case TERM_PART: return COST_OPERATION;
  case TERM_LOAD: return COST_LOAD;
  case TERM_LOOKUP: return COST_LOAD + COST_CONSTANT;
  case TERM_OPERATION: break;
  default: return 0;
  }
  const struct term *first = term->operands[0];
  if (term->is_guard || (term->is_mask && (term->op == IR_CONVERT || term->op == IR_NOT)))
    return 0;
  /* An extension folds into a load or an extract, and a truncation takes nothing. */
  if (term->op == IR_CONVERT && !term->is_float && !first->is_float)
    return term->size > first->size ? COST_SLIGHT : 0;
  if (term->op == IR_CONVERT || term->op == IR_BITCAST)
    return COST_OPERATION;
  if (divides_by_constant(term))
    return PER_CONSTANT_DIVISION * COST_OPERATION / 2;
  bool scans_bits =
      term->op == IR_LEADING_ZEROS || term->op == IR_TRAILING_ZEROS || term->op == IR_REVERSE_BYTES;
  return min_unsigned(operation_cost(term->op, operands_type(term, 1), 0),
                      (scans_bits ? PER_BIT_SCAN : PER_CALL) * COST_OPERATION);
}

static unsigned vector_operation_cost(const struct plan *plan, unsigned lanes)
{
  const struct term *model = plan->model;
  ir_type type = operands_type(model, lanes);
  if (plan->op == IR_BITCAST)
    return 0;
  if (plan->op == IR_ADD_SUB)
    return COST_OPERATION;
  if (plan->op == IR_CONVERT)
    return conversion_cost(result_type(model, lanes), type, 0);
  /* The rules will make it a widening product. */
  if (plan->op == IR_MUL && is_extension(model->operands[0]) && is_extension(model->operands[1]))
    return register_count(type) * COST_OPERATION;
  if (divides_by_constant(model) && model->size < 8)
    return register_count(type) * PER_CONSTANT_DIVISION * COST_OPERATION;
  if (ir_is_shift(plan->op)) {
    const struct plan *count = plan->inputs[1];
    return shift_cost(plan->op, type, IR_EXISTS(count->value) ? count->value : count->stand_in);
  }
  if (plan->op == IR_SELECT &&
      (is_constant_term(model->operands[1]) && is_constant_term(model->operands[2])))
    return operation_cost(IR_AND, type, 0);
  return operation_cost(model->is_guard ? IR_AND : plan->op, type, 0);
}

static unsigned lookup_cost(const struct plan *plan, struct ir_shape shape)
{
  ir_type table = plan->inputs[0]->type;
  ir_type block = with_lanes(plan->type, BLOCK / shape.lane_size);
  if (!ir_target_supports(IR_PERMUTE, block, block))
    return shape.lanes * (COST_LOAD + 2 * COST_OPERATION);
  return register_count(plan->type) * (3 * register_count(table) - 1) * COST_OPERATION;
}

static unsigned move_cost(const struct plan *plan, struct ir_shape shape, bool has_planner)
{
  if (shape.size > BYTE_MAP_MAX_SIZE)
    return COST_IMPOSSIBLE;
  unsigned scalars = 0, others = 0;
  for (const struct slot *slot = plan->slots; slot < plan->slots + shape.lanes; slot++) {
    bool is_scalar = slot->input && ir_shape_of(slot->input->type).size == shape.lane_size;
    scalars += is_scalar;
    others += slot->input && !is_scalar;
  }
  /* The planner is slow to find that out. */
  if (!others)
    return construct_cost(plan->type, ir_lane_type(plan->type), scalars, plan->count == 1);
  if (!has_planner)
    return plain_cost(bytes_of_move(plan, false), plan->type);
  return assemble_cost(bytes_of_move(plan, false), plan->type,
                       register_count(plan->type) * 2 * COST_OPERATION);
}

unsigned own_cost(struct plan *plan, bool has_planner)
{
  struct ir_shape shape = ir_shape_of(plan->type);
  if (plan->kind == PLAN_GIVEN)
    return shape.is_vector && ir_is_constant(plan->value) ? COST_CONSTANT : 0;
  if (plan->kind == PLAN_TOTAL)
    return (register_count(plan->inputs[0]->type) + 1) * COST_OPERATION;
  /* Built anew, it would be its generic form and not the source's builtin. */
  if (!shape.is_vector && plan->kind == PLAN_OPERATION && ir_is_lane_operation(plan->op) &&
      !IR_EXISTS(plan->model->existing))
    return operation_cost(plan->op, operands_type(plan->model, 1), 0);
  if (!shape.is_vector)
    return scalar_term_cost(plan->model);
  switch (plan->kind) {
  case PLAN_LOAD: return register_count(plan->type) * COST_LOAD;
  case PLAN_LOOKUP: return lookup_cost(plan, shape);
  case PLAN_MOVE: return move_cost(plan, shape, has_planner);
  default: break;
  }
  /* The rules do most arithmetic on a vector's extended lanes in the narrow ones. */
  if (plan->model->is_extended && plan->model->has_vector && plan->op != IR_DIV &&
      plan->op != IR_MOD) {
    unsigned registers = max_unsigned(register_count(plan->type) / 2, 1);
    return min_unsigned(vector_operation_cost(plan, shape.lanes),
                        registers * 3 * COST_OPERATION / 2);
  }
  return vector_operation_cost(plan, shape.lanes);
}
