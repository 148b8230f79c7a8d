/* With fixed-length SVE, GCC misplaces the constants among a constructor's scalars. So at the end,
   when no more can be folded in, such a constructor becomes inserts.
   Test: regress/constants-among-scalars.c. */
#include "plugin/workarounds/statements.h"

#ifdef TARGET_SVE
static void insert_one_by_one(gassign *assignment)
{
  ir_stmt stmt = {assignment};
  if (ir_opcode(stmt) != IR_CONSTRUCT)
    return;
  ir_type type = ir_type_of(ir_result(stmt));
  ir_shape shape = ir_shape_of(type);
  unsigned count = ir_operand_count(stmt), variables = 0;
  for (unsigned i = 0; i < count; i++)
    variables += !ir_is_constant(ir_operand(stmt, i));
  if (!variables || variables == shape.lanes || shape.size <= 16 || !ir_target_holds(type) ||
      ir_shape_of(ir_type_of(ir_operand(stmt, 0))).is_vector)
    return;
  ir_value vector = ir_constant(type, 0);
  for (unsigned i = 0; i < count; i++)
    vector = ir_build_insert(ir_before(stmt), vector, ir_operand(stmt, i), i * shape.lane_size);
  ir_replace(stmt, vector);
}

static void rebuild_constructors()
{
  if (!TARGET_SVE)
    return;
  /* One inside a cast needs a statement first. */
  cast_constructors.run();
  for_each_present_statement<gassign, insert_one_by_one>();
}
#else
static void rebuild_constructors() {}
#endif

const workaround sve_constructors = {GCC_OLDEST, GCC_NEWEST, rebuild_constructors};
