/* Replaces lane operations by their generic forms, at their whole width.

     r_1 = add_saturate (a_2, b_3)    =>    t_4 = ~b_3;  m_5 = MIN_EXPR <a_2, t_4>;  r_1 = m_5 + b_3

   What GCC can spell and the target can do stays, unless a form is cheaper or a width is forced. */
#include "passes/operation/lower.h"

#include "passes/analysis/values.h"
#include "passes/operation/build.h"
#include "passes/operation/costs.h"
#include "passes/operation/expression.h"
#include "passes/operation/reduction.h"
#include "plugin/ir/link.h"

static void spell_out(ir_stmt call, enum ir_op reduction)
{
  ir_replace(call, build_reduction(ir_before(call), reduction, ir_operand(call, 0)));
}

void spell_out_reductions(const struct options *options)
{
  (void)options;
  unsigned count;
  const ir_stmt *calls = ir_lane_operations(false, &count);
  for (unsigned i = 0; i < count; i++)
    if (ir_op_is(ir_lane_operation_of(calls[i]), IR_IS_REDUCTION))
      spell_out(calls[i], ir_lane_operation_of(calls[i]));
}

static void read_operands(ir_stmt stmt, enum ir_op op, ir_value *operands)
{
  for (unsigned i = 0; i < ir_arity(op); i++)
    operands[i] = ir_operand(stmt, i);
}

/* A builtin's call was made before its function's target was known, and before inlining made its
   operands constant. */
static void respell(ir_stmt call, enum ir_op op)
{
  ir_value operands[MAX_OPERANDS] = {{NULL}};
  read_operands(call, op, operands);
  if (ir_op_is(op, IR_IS_REDUCTION)) {
    spell_out(call, op);
    return;
  }
  ir_value constant = evaluate_operation(op, ir_type_of(ir_result(call)), operands);
  if (IR_EXISTS(constant))
    ir_replace(call, constant);
  else if (gcc_has_operation(op, ir_type_of(operands[0]), operands[0]))
    ir_replace(call, ir_build(ir_before(call), op, ir_type_of(ir_result(call)), operands));
}

static void lower(ir_stmt stmt, enum ir_op op, enum keep keep)
{
  ir_value operands[MAX_OPERANDS] = {{NULL}};
  read_operands(stmt, op, operands);
  ir_type type = ir_type_of(operands[0]);
  if ((keep == KEEP_INSTRUCTIONS && prefers_instruction(op, type)) ||
      cheapest_form(op, type).cost >= COST_IMPOSSIBLE)
    return;
  ir_replace(stmt, build_form(ir_before(stmt), op, ir_type_of(ir_result(stmt)), operands, keep));
}

static void lower_all(enum keep keep, bool with_gccs_own)
{
  unsigned count;
  const ir_stmt *statements = ir_lane_operations(false, &count);
  for (unsigned i = 0; i < count; i++)
    respell(statements[i], ir_lane_operation_of(statements[i]));
  statements = ir_lane_operations(with_gccs_own, &count);
  for (unsigned i = 0; i < count; i++)
    lower(statements[i], ir_lane_operation_of(statements[i]), keep);
}

void lower_operations_without_instruction(const struct options *options)
{
  bool is_scalar =
      options->split == SPLIT_SCALAR || (options->split == SPLIT_WIDTH && options->split_bits < 64);
  lower_all(options->split == SPLIT_NATIVE ? KEEP_INSTRUCTIONS
            : is_scalar                    ? KEEP_LANES_APART
                                           : KEEP_NONE,
            options->split != SPLIT_OFF);
}

void lower_operations(const struct options *options)
{
  (void)options;
  lower_all(KEEP_NONE, false);
}

void lower_unoptimized_operations(const struct options *options)
{
  if (!ir_optimizing())
    lower_operations(options);
}

void lower_operations_for_link(const struct options *options)
{
  (void)options;
  /* Another target could not read this one's builtins. */
  if (ir_streams_for_link())
    lower_all(ir_streams_for_accelerator() ? KEEP_NONE : KEEP_AS_BUILTINS, false);
}
