#include "passes/rules/terms.h"

#include "passes/analysis/total.h"
#include "passes/rules/rewrites.h"

static bool is_scalar_cast(ir_value value, enum ir_op op)
{
  return defining_op(value) == op && !shape_of(defining_operand(value, 0)).is_vector;
}

struct lane lane_behind(ir_value scalar)
{
  ir_type type = ir_type_of(scalar);
  struct ir_shape shape = ir_shape_of(type);
  while (is_scalar_cast(scalar, IR_BITCAST))
    scalar = defining_operand(scalar, 0);
  if (shape.is_vector || !is_number(shape) || defining_op(scalar) != IR_EXTRACT)
    return (struct lane){0};
  ir_value vector = without_bitcasts(defining_operand(scalar, 0));
  if (!is_number(shape_of(vector)))
    vector = defining_operand(scalar, 0);
  unsigned lanes = shape_of(vector).size / shape.size;
  if (!ir_id(vector) || lanes > IR_MAX_LANES)
    return (struct lane){0};
  return (struct lane){vector, ir_vector_type(type, lanes),
                       ir_offset(ir_definition(scalar)) / shape.size};
}

bool same_vector(struct lane a, struct lane b)
{
  return IR_SAME(a.vector, b.vector) && (!IR_EXISTS(a.vector) || ir_types_match(a.type, b.type));
}

static bool is_whole_number(struct ir_shape shape)
{
  return !shape.is_vector && (is_integer(shape) || shape.kind == IR_TRUTH);
}

static bool is_sign_change(const struct terms *terms, ir_value value)
{
  return ignores_sign(terms->op) && is_scalar_cast(value, IR_BITCAST) &&
         is_integer(shape_of(value)) && is_integer(shape_of(defining_operand(value, 0)));
}

/* Is `op` part of a tree of the terms' operation? A sum may subtract. */
static bool belongs(const struct terms *terms, enum ir_op op)
{
  return op == terms->op || (terms->op == IR_ADD && (op == IR_SUB || op == IR_NEG));
}

/* GCC does logic on narrow terms first, and converts the result, which comes to the same. */
static bool converts_logic(const struct terms *terms, ir_value value)
{
  if (!ir_is_bitwise(terms->op) || !is_scalar_cast(value, IR_CONVERT))
    return false;
  ir_value narrow = defining_operand(value, 0);
  return is_whole_number(shape_of(narrow)) && defining_op(narrow) == terms->op &&
         has_one_use(narrow);
}

static unsigned push_operands(struct term *pending, unsigned count, struct term parent)
{
  ir_stmt stmt = ir_definition(parent.value);
  enum ir_op op = ir_opcode(stmt);
  for (unsigned i = 0; i < ir_operand_count(stmt); i++)
    pending[count++] = (struct term){.value = ir_operand(stmt, i),
                                     .is_converted = parent.is_converted || op == IR_CONVERT,
                                     .is_subtracted = parent.is_subtracted !=
                                                      (op == IR_NEG || (op == IR_SUB && i == 1))};
  return count;
}

/* Is the statement an inner part of a larger tree, which will have its own turn? */
static bool is_inner(const struct terms *terms, ir_stmt stmt)
{
  for (ir_value value = ir_result(stmt); has_one_use(value);) {
    unsigned count;
    ir_stmt reader = *ir_users(value, &count);
    value = ir_result(reader);
    if (!IR_EXISTS(value) || !ir_same_loop(reader, stmt) || !is_sign_change(terms, value))
      return belongs(terms, ir_opcode(reader)) && ir_same_loop(reader, stmt);
  }
  return false;
}

bool collect_terms(struct terms *terms, ir_stmt root)
{
  enum ir_op op = ir_opcode(root);
  terms->op = op = op == IR_SUB || op == IR_NEG ? IR_ADD : op;
  terms->count = 0;
  struct ir_shape shape = shape_of(ir_result(root));
  if (!is_step_of_total(root) || is_inner(terms, root))
    return false;
  /* A sum in another order may overflow where the source's did not. */
  terms->type = ir_scalar_type(ignores_sign(op) ? IR_UNSIGNED : shape.kind, shape.size);

  terms->only_zero_matters = op == IR_OR && ir_only_tested_for_zero(ir_result(root));

  struct term pending[MAX_TERMS];
  for (unsigned count = push_operands(pending, 0, (struct term){.value = ir_result(root)});
       count > 0;) {
    struct term term = pending[--count];
    ir_value value = term.value;
    if (count + terms->count + 2 > MAX_TERMS)
      return false;
    bool is_own = has_one_use(value) && IR_EXISTS(ir_definition(value)) &&
                  ir_same_loop(ir_definition(value), root);
    bool is_cast =
        !term.is_converted && (is_sign_change(terms, value) || converts_logic(terms, value));
    if (is_own && (belongs(terms, defining_op(value)) || is_cast))
      count = push_operands(pending, count, term);
    else
      terms->term[terms->count++] = term;
  }
  return true;
}
