/* GCC takes a masked load or store for a whole vector's, which cannot be in a smaller variable. It
   then moves or drops that variable's other accesses. So a barrier stands on each side of the call.
   Test: masked/short_array.c, with SVE. */
#include "plugin/workarounds/statements.h"

const workaround masked_sizes = {12, 13, nullptr};

/* No access to memory moves across it. */
static void emit_barrier(ir_builder at)
{
  vec<tree, va_gc> *clobbers = nullptr;
  vec_safe_push(clobbers, build_tree_list(NULL_TREE, build_string(sizeof "memory", "memory")));
  gasm *barrier = gimple_build_asm_vec("", nullptr, nullptr, clobbers, nullptr);
  gimple_asm_set_volatile(barrier, true);
  emit(at, barrier);
}

void emit_masked_move(ir_builder at, gcall *call)
{
  if (is_needed(masked_sizes))
    emit_barrier(at);
  emit(at, call);
  if (is_needed(masked_sizes))
    emit_barrier(at);
}
