/* To pass a _Float16 or __bf16 from memory, i386 pushes four bytes, and the last two may be in the
   next page. So each one that comes from memory or from a vector goes through a register. Test:
   regress/pushed-half.c, on i386. */
#include "plugin/workarounds/statements.h"

#ifdef TARGET_AVX512FP16
static void copy_through_register(gassign *read)
{
  tree half = gimple_assign_lhs(read), type = TREE_TYPE(half);
  if (TREE_CODE(half) != SSA_NAME || !SCALAR_FLOAT_TYPE_P(type) || int_size_in_bytes(type) != 2 ||
      !gimple_assign_single_p(read) || is_gimple_val(gimple_assign_rhs1(read)) ||
      stmt_ends_bb_p(read))
    return;
  hide_result(read, "=r");
}

static void copy_through_registers()
{
  if (!TARGET_64BIT && is_our_function())
    for_each_present_statement<gassign, copy_through_register>();
}
#else
static void copy_through_registers() {}
#endif

const workaround pushed_halves = {12, GCC_NEWEST, copy_through_registers};
