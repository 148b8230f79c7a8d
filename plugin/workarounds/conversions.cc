/* GCC converts vectors by packs and unpacks, and so its folder rarely meets a plain conversion of
   one. Up to GCC 13 it compares the types' TYPE_PRECISION, which for a vector is the lane count:
   double to float and back becomes nothing. In any version it may merge two conversions, or move an
   operation across one, into something that the target lacks and nothing lowers any more.

   So each conversion stands between fences while GCC cleans up after us, even one that
   -fnon-call-exceptions keeps from our other passes.
   Tests: regress/conversion-chains.c and conversion-chains-that-may-throw.cc. */
#include "plugin/workarounds/statements.h"

static bool converts_vector(ir_stmt stmt)
{
  gassign *assignment = safe_dyn_cast<gassign *>(unwrap(stmt));
  return assignment && VECTOR_TYPE_P(TREE_TYPE(gimple_assign_lhs(assignment))) &&
         opcode_of(gimple_assign_rhs_code(assignment)) == IR_CONVERT &&
         (ir_opcode(stmt) == IR_CONVERT ||
          (ir_throwing_opcode(stmt) == IR_CONVERT && !stmt_ends_bb_p(assignment)));
}

static void fence()
{
  unsigned count = 0;
  const ir_stmt *statements = ir_has_vectors() ? ir_statements(&count) : nullptr;
  for (const ir_stmt *stmt = statements; stmt < statements + count; stmt++) {
    if (!converts_vector(*stmt))
      continue;
    ir_builder at = ir_before(*stmt);
    ir_value operand = emit_fence(at, ir_operand(*stmt, 0));
    ir_value converted =
        emit_assignment(at, build1(gimple_assign_rhs_code(unwrap(*stmt)),
                                   TREE_TYPE(unwrap(ir_result(*stmt))), unwrap(operand)));
    ir_replace(*stmt, emit_fence(at, converted));
  }
}

/* A barrier of the user's may go with ours: nothing is regrouped across a conversion. */
static void unfence(gassign *fence)
{
  if (gimple_assign_rhs_code(fence) != PAREN_EXPR || ir_opcode({fence}) != IR_BARRIER)
    return;
  ir_value inside = ir_operand({fence}, 0), outside = ir_result({fence});
  unsigned count;
  const ir_stmt *users = ir_users(outside, &count);
  if (converts_vector(ir_definition(inside)) || std::all_of(users, users + count, converts_vector))
    ir_replace({fence}, inside);
}

const workaround fence_conversions = {GCC_OLDEST, GCC_NEWEST, fence};
const workaround unfence_conversions = {GCC_OLDEST, GCC_NEWEST,
                                        for_each_definition<gassign, unfence>};
