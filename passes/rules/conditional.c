/* Takes apart the masked integer operations that GCC forms early, since they hide a select.

     r = .COND_XOR (m, a, b, 0)    =>    t = a ^ b;  r = m ? t : 0

   GCC forms them again from whatever the other passes leave. This declines what could trap in an
   inactive lane. */
#include "passes/rules/rules.h"

#include "passes/analysis/values.h"

void part_conditional_operations(const struct options *options)
{
  bool is_forced = options->split == SPLIT_SCALAR || options->split == SPLIT_WIDTH;
  if ((options->permute == PERMUTE_OFF && !is_forced) || !ir_has_vectors())
    return;
  unsigned count;
  const ir_stmt *statements = ir_statements(&count);
  for (unsigned i = 0; i < count; i++) {
    struct ir_conditional parts;
    if (!ir_reads_conditional(statements[i], &parts) || !is_integer(shape_of(parts.operands[0])))
      continue;
    bool is_arithmetic = ir_may_overflow(parts.op) || parts.op == IR_MIN || parts.op == IR_MAX;
    if (!ir_is_bitwise(parts.op) && !(is_forced && is_arithmetic))
      continue;
    ir_builder at = ir_before(statements[i]);
    ir_type type = ir_type_of(ir_result(statements[i])), own = ir_type_of(parts.operands[0]);
    /* Inactive lanes must not overflow. */
    ir_type working = ir_may_overflow(parts.op) ? with_integer_lanes(own, IR_UNSIGNED) : own;
    ir_value first = ir_build_bitcast(at, working, parts.operands[0]);
    ir_value active =
        build_binary(at, parts.op, first, ir_build_bitcast(at, working, parts.operands[1]));
    ir_value arms[] = {parts.truth, ir_build_bitcast(at, type, active),
                       ir_build_bitcast(at, type, parts.otherwise)};
    ir_replace(statements[i], ir_build(at, IR_SELECT, type, arms));
  }
}
