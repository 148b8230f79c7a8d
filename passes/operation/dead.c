#include "passes/operation/dead.h"

struct candidate {
  ir_value value;
  struct candidate *next;
};

static bool is_dead(ir_stmt stmt)
{
  ir_value result = ir_result(stmt);
  return IR_EXISTS(result) && ir_use_count(result, 1) == 0 && ir_opcode(stmt) != IR_OPAQUE;
}

static struct candidate *push_operands(ir_stmt stmt, struct candidate *list)
{
  unsigned count = ir_operand_count(stmt);
  struct candidate *added = IR_NEW(struct candidate, count);
  for (unsigned i = 0; i < count; i++) {
    added[i] = (struct candidate){ir_operand(stmt, i), list};
    list = &added[i];
  }
  return list;
}

void replace_and_prune(ir_stmt stmt, ir_value value)
{
  struct candidate *list = push_operands(stmt, NULL);
  ir_replace(stmt, value);
  while (list) {
    ir_stmt definition = ir_definition(list->value);
    list = list->next;
    if (IR_EXISTS(definition) && is_dead(definition)) {
      list = push_operands(definition, list);
      ir_remove(definition);
    }
  }
}

void prune_function(void)
{
  unsigned count;
  ir_stmt *statements = ir_statements(&count);
  while (count-- > 0)
    if (is_dead(statements[count]))
      ir_remove(statements[count]);
}
