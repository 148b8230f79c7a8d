#include "passes/target/instructions.h"

#include <stdio.h>
#include <string.h>

#include "passes/analysis/values.h"
#include "passes/target/target.h"

enum { MAX_NAME = 64, CURRENT_ROUNDING = 4 };

/* Leaves in `buffer` the first of the names that this GCC has. */
static bool find_builtin(char *buffer, const char *names, struct ir_shape operand)
{
  char format[MAX_NAME];
  size_t length = strcspn(names, "|");
  (void)snprintf(format, sizeof format, "%.*s", (int)length, names);
  (void)snprintf(buffer, MAX_NAME, format, current_target()->instructions->suffix(operand));
  return ir_has_target_builtin(buffer) ||
         (names[length] && find_builtin(buffer, names + length + 1, operand));
}

const struct instruction *find_instruction(enum ir_op op, struct ir_shape operand,
                                           unsigned situation)
{
  const struct instruction_table *table = current_target()->instructions;
  if (!table || !is_number(operand) || operand.size < table->narrowest)
    return NULL;
  unsigned features = ir_target_features();
  char name[MAX_NAME];
  for (const struct instruction *row = table->rows; row->op != IR_OPAQUE; row++)
    if (row->op == op && row->lanes & LANE_TYPE_BIT(operand.kind, operand.lane_size) &&
        !(row->needs & ~features) && !(row->lacks & features) && !(row->situation & ~situation) &&
        (!row->widest || operand.size <= row->widest) &&
        (!row->builtin || find_builtin(name, row->builtin, operand)) &&
        (!row->other || find_builtin(name, row->other, operand)))
      return row;
  return NULL;
}

unsigned narrowest_register(void)
{
  const struct instruction_table *table = current_target()->instructions;
  return table ? table->narrowest : BLOCK;
}

ir_value call_builtin(ir_builder at, const char *name, ir_value like, const ir_value *arguments)
{
  char buffer[MAX_NAME];
  find_builtin(buffer, name, shape_of(like));
  return ir_build_target_call(at, buffer, arguments);
}

ir_value build_instruction(const struct instruction_use *use)
{
  if (use->row->build)
    return use->row->build(use);
  ir_value first = use->operands[0], arguments[MAX_OPERANDS + 3];
  unsigned count = ir_arity(use->row->op);
  for (unsigned i = 0; i < count; i++)
    arguments[i] = use->operands[i];
  /* A builtin that takes a mask goes on with its inactive lanes, that mask, and a rounding mode. */
  arguments[count++] = ir_constant(ir_type_of(first), 0);
  arguments[count++] = int_constant(-1);
  arguments[count] = int_constant(CURRENT_ROUNDING);
  return call_builtin(use->at, use->row->builtin, first, arguments);
}
