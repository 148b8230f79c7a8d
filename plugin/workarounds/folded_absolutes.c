/* After its own lowering, GCC folds `x < 0 ? -x : x` to an absolute value that the target may lack,
   and then crashes. So at the end, such a one becomes a choice again.
   Test: regress/absolute-of-negation.c. */
#include "plugin/workarounds/workarounds.h"

#include "passes/analysis/values.h"
#include "passes/operation/shorthand.h"

static void choose_again(void)
{
  unsigned count = 0;
  const ir_stmt *statements = ir_optimizing() && ir_has_vectors() ? ir_statements(&count) : NULL;
  for (const ir_stmt *stmt = statements; stmt < statements + count; stmt++) {
    enum ir_op op = ir_opcode(*stmt);
    if (op != IR_ABS && op != IR_ABS_UNSIGNED)
      continue;
    ir_value value = ir_operand(*stmt, 0);
    ir_type type = ir_type_of(value), truth = ir_truth_type(type);
    if (!shape_of(value).is_vector || shape_of(value).kind != IR_SIGNED ||
        ir_target_supports(op, type, type) || !ir_target_supports(IR_LT, truth, type) ||
        !ir_target_supports(IR_SELECT, type, truth))
      continue;
    ir_builder at = ir_before(*stmt);
    ir_value is_negative = ir_build(at, IR_LT, truth, (ir_value[]){value, ir_constant(type, 0)});
    ir_value chosen =
        ir_build(at, IR_SELECT, type,
                 (ir_value[]){is_negative, build_unary(at, IR_NEG, type, value), value});
    ir_replace(*stmt, ir_build_bitcast(at, ir_type_of(ir_result(*stmt)), chosen));
  }
}

const struct workaround folded_absolutes = {GCC_OLDEST, GCC_NEWEST, choose_again};
