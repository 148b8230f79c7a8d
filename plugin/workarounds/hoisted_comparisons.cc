/* GCC does not see that a comparison into a mask register, or in some versions a truncation to
   integers, can raise an exception. It hoists one out of a loop, past the branch that guards it.
   Whatever could safely be hoisted has gone by now. So where one is still invariant, an operand
   passes through a volatile `asm`.
   Test: regress/guarded-invariant-comparison.c. */
#include "plugin/workarounds/statements.h"

#if defined TARGET_AVX512F || defined TARGET_SVE
#ifdef TARGET_SVE
static const char vector_register[] = "=w";
static bool has_mask_registers() { return TARGET_SVE; }
#else
static const char vector_register[] = "=v";
static bool has_mask_registers() { return TARGET_AVX512F; }
#endif

enum { MAX_DEPTH = 8 };

static bool may_raise_unseen(const gassign *stmt)
{
  tree_code code = gimple_assign_rhs_code(stmt);
  tree operand = TREE_TYPE(gimple_assign_rhs1(stmt));
  if (!VECTOR_FLOAT_TYPE_P(operand) || !VECTOR_MODE_P(TYPE_MODE(operand)))
    return false;
  if (TREE_CODE_CLASS(code) == tcc_comparison)
    return code != EQ_EXPR && code != NE_EXPR && has_mask_registers();
  return code == FIX_TRUNC_EXPR || code == VEC_PACK_FIX_TRUNC_EXPR ||
         code == VEC_UNPACK_FIX_TRUNC_LO_EXPR || code == VEC_UNPACK_FIX_TRUNC_HI_EXPR;
}

/* The splitter may have left a few invariant statements before it. */
static bool may_be_invariant(class loop *within, gimple *stmt, unsigned depth)
{
  basic_block block = gimple_bb(stmt);
  if (!block || !flow_bb_inside_loop_p(within, block))
    return true;
  if (!depth || gimple_has_side_effects(stmt) || is_a<gphi *>(stmt))
    return false;
  tree operand;
  ssa_op_iter iterator;
  FOR_EACH_SSA_TREE_OPERAND(operand, stmt, iterator, SSA_OP_USE)
  {
    if (!may_be_invariant(within, SSA_NAME_DEF_STMT(operand), depth - 1))
      return false;
  }
  return true;
}

static void pin_if_invariant(gassign *stmt)
{
  class loop *innermost = gimple_bb(stmt)->loop_father;
  if (!loop_outer(innermost) || !may_raise_unseen(stmt) ||
      !may_be_invariant(innermost, stmt, MAX_DEPTH))
    return;
  tree *first = gimple_assign_rhs1_ptr(stmt);
  *first = emit_hidden(ir_before({stmt}), *first, vector_register);
  gimple_asm_set_volatile(as_a<gasm *>(SSA_NAME_DEF_STMT(*first)), true);
  update_stmt(SSA_NAME_DEF_STMT(*first));
  update_stmt(stmt);
}

static void pin_invariants()
{
  if (flag_trapping_math && ir_function_is_changed())
    for_each_definition<gassign, pin_if_invariant>();
}
#else
static void pin_invariants() {}
#endif

const workaround hoisted_comparisons = {GCC_OLDEST, GCC_NEWEST, pin_invariants};
