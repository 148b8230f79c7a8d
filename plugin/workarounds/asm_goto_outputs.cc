/* The SLP vectorizer builds a vector from an asm goto's output on the way that falls through, even
   if a label's way leads to the vector's use too. Our unrolling would give it such work. So each
   statement reads the output through a copy in its own block.
   Test: regress/asm-goto-output.c. */
#include "plugin/workarounds/statements.h"

static void copy_at_each_use(ir_value output)
{
  unsigned count;
  const ir_stmt *users = ir_users(output, &count);
  for (const ir_stmt *user = users; user < users + count; user++)
    if (ir_can_build_before(*user))
      ir_replace_operand(*user, output, emit_fence(ir_before(*user), output));
}

static void copy_outputs()
{
  if (!cfun->has_unroll && !ir_has_vectors())
    return;
  basic_block block;
  FOR_EACH_BB_FN(block, cfun)
  {
    gasm *jump = safe_dyn_cast<gasm *>(gsi_stmt(gsi_last_nondebug_bb(block)));
    for (unsigned i = 0; jump && gimple_asm_nlabels(jump) && i < gimple_asm_noutputs(jump); i++) {
      tree output = TREE_VALUE(gimple_asm_output_op(jump, i));
      if (TREE_CODE(output) == SSA_NAME && !SSA_NAME_OCCURS_IN_ABNORMAL_PHI(output) &&
          (INTEGRAL_TYPE_P(TREE_TYPE(output)) || SCALAR_FLOAT_TYPE_P(TREE_TYPE(output))))
        copy_at_each_use({output});
    }
  }
}

const workaround asm_goto_outputs = {GCC_OLDEST, GCC_NEWEST, copy_outputs};
