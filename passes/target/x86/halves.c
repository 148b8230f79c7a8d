/* Takes a vector of 8 bytes for the whole register that it is in, where nothing wants the other
   half. GIMPLE can only join it with zeros, which costs a movq on the way to each permute. */
#include "passes/target/x86/x86.h"

#include "passes/analysis/values.h"
#include "passes/analysis/wanted.h"
#include "plugin/ir/expansion.h"
#include "plugin/ir/memory.h"

/* The vector in a register that the statement pads with zeros, or none. A load clears for free. */
static ir_value padded_half(ir_stmt stmt)
{
  if (ir_opcode(stmt) != IR_CONSTRUCT || shape_of(ir_result(stmt)).size != BLOCK ||
      ir_operand_count(stmt) != 2 || !is_splat_of(ir_operand(stmt, 1), 0))
    return (ir_value){NULL};
  ir_value half = without_bitcasts(ir_operand(stmt, 0));
  struct ir_shape shape = shape_of(half);
  return shape.size == BLOCK / 2 && shape.lanes > 1 && is_number(shape) && ir_id(half) &&
                 defining_op(half) != IR_LOAD && ir_target_holds(ir_type_of(half))
             ? half
             : (ir_value){NULL};
}

static bool wants_upper_half(const struct wanted *wanted, ir_value value)
{
  const struct lane_set *lanes = wanted_lanes(wanted, value);
  bool wants = !lanes;
  for (unsigned lane = shape_of(value).lanes / 2; !wants && lane < shape_of(value).lanes; lane++)
    wants = lane_set_has(lanes, lane);
  return wants;
}

void leave_upper_halves(void)
{
  /* In 32-bit code such a vector is in an MMX register. */
  if (ir_shape_of(ir_address_type()).size < 8)
    return;
  unsigned count;
  const ir_stmt *statements = ir_statements(&count);
  const struct wanted *wanted = NULL;
  for (const ir_stmt *stmt = statements; stmt < statements + count; stmt++) {
    ir_value half = padded_half(*stmt);
    if (IR_EXISTS(half) && !wanted)
      wanted = find_wanted_lanes(statements, count, WANT_RESULTS_AND_TRAPS);
    if (IR_EXISTS(half) && !wants_upper_half(wanted, ir_result(*stmt)))
      ir_replace(*stmt,
                 ir_build_whole_register(ir_before(*stmt), ir_type_of(ir_result(*stmt)), half));
  }
}
