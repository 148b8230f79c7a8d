/* GCC merges the masks of two comparisons of the same values, as in `(a <= b) | (a != b)`, by
   rewriting the first mask, though that may have other uses. Our passes join masks so. Each such
   use gets a copy of its own, and GCC merges any that it has left alike.
   Test: regress/mask-joined-and-used.c. */
#include "plugin/workarounds/workarounds.h"

#include "passes/analysis/values.h"

static bool is_shared_mask(ir_value value)
{
  return defining_op(value) == IR_SELECT && shape_of(defining_operand(value, 0)).is_vector &&
         ir_is_constant(defining_operand(value, 1)) && ir_is_constant(defining_operand(value, 2)) &&
         ir_use_count(value, 2) > 1;
}

static void copy_for(ir_stmt user, ir_value mask)
{
  ir_value operands[] = {defining_operand(mask, 0), defining_operand(mask, 1),
                         defining_operand(mask, 2)};
  ir_builder at = ir_before(ir_definition(mask));
  ir_replace_operand(user, mask, ir_build(at, IR_SELECT, ir_type_of(mask), operands));
}

static void copy_shared_masks(void)
{
  unsigned count = 0;
  const ir_stmt *statements = ir_has_vectors() ? ir_statements(&count) : NULL;
  for (unsigned i = 0; i < count; i++) {
    enum ir_op op = ir_opcode(statements[i]);
    for (unsigned side = 0; side < 2 && (op == IR_AND || op == IR_OR); side++)
      if (is_shared_mask(ir_operand(statements[i], side)))
        copy_for(statements[i], ir_operand(statements[i], side));
  }
}

const struct workaround shared_masks = {GCC_OLDEST, 15, copy_shared_masks};
